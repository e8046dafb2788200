"""The site as a SCORM 1.2 package, which a course system hosts."""
