"""Card Tutor: learn Lansquenet and Paston in Persian and English."""
