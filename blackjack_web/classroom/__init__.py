"""The lab and the contest, which run students' code, and what the two share."""
