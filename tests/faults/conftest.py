from tests.packets.conftest import *  # noqa: F403
