"""Neo4j as a home for builds: running a server, publishing to it, and reading back from it.

This imports the driver, which is slow. graphmodel.own_server.running does not.
"""

from muchness.builds.neo4j.evidence import user_evidence
from muchness.builds.neo4j.publishing import Published, infer, publish
from muchness.graphmodel.own_server import running

__all__ = ["Published", "infer", "publish", "running", "user_evidence"]
