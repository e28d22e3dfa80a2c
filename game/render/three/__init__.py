"""The 3D renderer: numpy alone, with no loop over triangles, rows or pixels.

The world is in metres: x east, y up, z south. A frame goes through one file for each stage:

    quads     once for all, pairs of triangles in one plane become one polygon
    pool      once for all, every mesh joins the same few tables
    stage     which instances are in sight, and their corners as the camera sees them
    project   corners on the screen; what faces away or covers no pixel is dropped
    drawn     what is known of the polygons that are left
    spans     each polygon as one stretch of pixels on each of its rows
    claims    which span is nearest, decided for whole runs of pixels at once
    crossings the few runs in which one surface goes through another
    veils     which runs lie under a shadow or behind smoke
    runs      those three together
    light     the colour of each polygon that shows
    surfaces  how fog and texture change across it
    shade     the colour, fog and texture coordinates of each run
    fill      the pixels
    enlarge   from the small picture to the screen
    streaks   rain, over the finished picture

`renderer` calls them in turn, and `reference` is the same idea on one slow page.
"""
