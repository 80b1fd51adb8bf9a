"""Turning frames into the bytes of a GIF, by Pillow, or of an MP4, by the ffmpeg program."""

import contextlib
import io
import shutil
import subprocess
import tempfile
from collections.abc import Iterable
from pathlib import Path

from PIL import Image

from neurofrag.errors import UserError
from neurofrag.outputs import kind_beginning

GIF_FILE = kind_beginning("a GIF", rb"GIF8")
MP4_FILE = kind_beginning("an MP4", rb".{4}ftyp")
_PALETTE_FRAMES = 16
_PALETTE_COLOURS = 128


def gif_of(frames: Iterable[Image.Image], frame_ms: int) -> bytes:
    """Return a GIF that loops. One palette for all frames keeps it from flickering."""
    images = list(frames)
    samples = images[:: max(1, len(images) // _PALETTE_FRAMES)]
    sheet = Image.new("RGB", (images[0].width, images[0].height * len(samples)))
    for number, image in enumerate(samples):
        sheet.paste(image, (0, number * image.height))
    palette = sheet.quantize(_PALETTE_COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=0)
    first, *others = (image.quantize(palette=palette, dither=Image.Dither.NONE) for image in images)
    buffer = io.BytesIO()
    first.save(buffer, "GIF", save_all=True, append_images=others, duration=frame_ms, loop=0)
    return buffer.getvalue()


def find_ffmpeg() -> str:
    """Return the path of the ffmpeg program, or say how to get it."""
    if not (program := shutil.which("ffmpeg")):
        raise UserError(
            "an MP4 needs the program ffmpeg. Install it with `sudo apt-get install ffmpeg` or "
            "`conda install -c conda-forge ffmpeg`, or make a .gif, which needs nothing"
        )
    return program


def mp4_of(frames: Iterable[Image.Image], frame_ms: int, width: int, height: int) -> bytes:
    """Return an MP4 of frames, whose width and height must be even."""
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as complaints:
        path = Path(folder, "video.mp4")
        source = ["-f", "rawvideo", "-pix_fmt", "rgb24", "-s", f"{width}x{height}", "-r", f"1000/{frame_ms}", "-i", "-"]
        command = [find_ffmpeg(), "-v", "error", *source, "-pix_fmt", "yuv420p", "-movflags", "+faststart", str(path)]
        process = subprocess.Popen(command, stdin=subprocess.PIPE, stderr=complaints)
        assert process.stdin
        try:
            with contextlib.suppress(BrokenPipeError), process.stdin:
                for frame in frames:
                    process.stdin.write(frame.tobytes())
        finally:
            process.wait()
        if process.returncode:
            complaints.seek(0)
            raise UserError(f"ffmpeg failed: {complaints.read(300).decode(errors='replace').strip()}")
        return path.read_bytes()
