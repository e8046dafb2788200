"""Questions, their marking, and the state of each activity. No widgets."""
