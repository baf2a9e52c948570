import os
import re
import subprocess
import sys

import pytest


@pytest.fixture(scope="session")
def address(default_home):
    """The real `muchness serve`, on a free port."""
    command = [sys.executable, "-m", "muchness", "serve", "--port", "0"]
    environment = os.environ | {"MUCHNESS_HOME": str(default_home)}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline())[0]
        finally:
            server.terminate()
