"""The notebook: lessons, labs, quizzes and missions. The page loads it on demand."""
