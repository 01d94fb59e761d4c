"""Learning to count: the drills, and a plan for betting."""
