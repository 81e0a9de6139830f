"""What the end-to-end tests are written with. The fixtures are in conftest.py."""
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[3]
