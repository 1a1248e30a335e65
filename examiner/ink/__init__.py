"""Box to ink: separate the writing from paper, print and stamps, and lay one ink over another."""
