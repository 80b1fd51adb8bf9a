"""Putting arrays and pictures into the JSON that the page fetches."""

import base64
import io

from PIL import Image

from neurofrag.compiled import Array


def packed(array: Array) -> str:
    return base64.b64encode(array.tobytes()).decode()


def png_of(image: Image.Image) -> bytes:
    buffer = io.BytesIO()
    image.save(buffer, "PNG", compress_level=1)
    return buffer.getvalue()


def address_of(image: Image.Image) -> str:
    """Return a picture as a `data:` address."""
    return f"data:image/png;base64,{base64.b64encode(png_of(image)).decode()}"
