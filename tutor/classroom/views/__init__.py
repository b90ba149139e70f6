"""The HTML of a room: what each student sees, and what the teacher and the projector show."""
