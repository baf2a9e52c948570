"""The build that a first question or a first publish makes."""

import logging

from muchness.graphmodel import live


def ensure() -> None:
    """Make the default build if none is live. If another process is making one, wait for it."""
    if not live.history():
        from muchness.builds import pipeline
        from muchness.builds.request import Request

        logging.getLogger("muchness").warning("No build yet: making the default one first.")
        pipeline.build(Request(), wait=True)
