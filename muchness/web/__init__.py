"""The read-only explorer: a JSON API over the client, and pages that draw the same results."""
