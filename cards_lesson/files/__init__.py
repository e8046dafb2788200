"""A teacher's files: zips, spreadsheets and quiz sheets. No student's browser downloads this."""
