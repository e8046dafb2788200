"""Lays the printables out with ReportLab. The site runs none of this in the browser."""
