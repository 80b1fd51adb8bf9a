from pathlib import Path
from typing import Annotated

import typer

from neurofrag.cli.options import SensorFiles
from neurofrag.cli.output import say
from neurofrag.seeds import MAX_SEED


def studio(
    port: Annotated[int, typer.Option(min=0, max=65_535, metavar="P", help="0 takes any that is free.")] = 8642,
    host: Annotated[
        str, typer.Option(help="An address to listen on. Beyond loopback, visitors need a token.")
    ] = "127.0.0.1",
    folder: Annotated[Path, typer.Option(metavar="DIR", help="It uses DIR/studio and DIR/runs.")] = Path(),
    seed: Annotated[
        int | None, typer.Option(min=0, max=MAX_SEED, metavar="S", help="Start each team and match from this.")
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the address.")] = False,
    sensors: SensorFiles = None,
) -> None:
    """Watch evolution in 3D, train a NERO team, and play against your bots, in a browser."""
    import threading
    import webbrowser

    from neurofrag.studio.server import serve

    def ready(address: str) -> None:
        print(address, flush=True)
        say("The studio is open at that address. Ctrl-C closes it.")
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    serve(folder.absolute(), host, port, seed, ready)
