"""Install spaCy's English model, as conda-forge builds it, into the Python that runs this.

The copies on PyPI are not spaCy's own. This needs no conda: only the `model` extra.
"""

import asyncio
import shutil
import sys
import sysconfig
from pathlib import Path
from tempfile import TemporaryDirectory

from rattler import Channel, Client
from rattler.package_streaming import download_and_extract

PACKAGE = "noarch/spacy-model-en_core_web_md-3.8.0-pyhd8ed1ab_0.conda"
SHA256 = "7f17980c348cfb26040533a7f94aa228740375c5645256b1861a52a546f14a6c"


async def install() -> None:
    address = f"{Channel('conda-forge').base_url}{PACKAGE}"
    with TemporaryDirectory() as folder:
        digest, _ = await download_and_extract(Client(), address, Path(folder))
        if digest.hex() != SHA256:
            sys.exit("The download is not the pinned name model, so it was not installed.")
        shutil.copytree(
            Path(folder, "site-packages"), sysconfig.get_path("purelib"), dirs_exist_ok=True
        )


if __name__ == "__main__":
    asyncio.run(install())
