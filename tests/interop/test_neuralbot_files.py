import contextlib
import struct
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from neurofrag.errors import UserError
from neurofrag.interop.dna import Dna, read_dna
from neurofrag.interop.nb_ini import NbIni, read_ini


def some_dna(layers=2, hidden=3, brains=2):
    rng, genes = np.random.default_rng(0), 3600 if layers == 1 else 120 * hidden + (layers - 2) * hidden**2
    present = rng.random((brains, genes)) > 0.1
    return Dna(layers, hidden, rng.uniform(-1, 1, present.shape).astype("f4") * present, present, 7, 3, 2, 1)


@pytest.mark.parametrize(("layers", "hidden"), [(1, 9), (2, 30), (4, 60)])
def test_the_original_layout(layers, hidden, tmp_path):
    dna = some_dna(layers, hidden)
    dna.save(tmp_path / "x.dna")
    data, genes = (tmp_path / "x.dna").read_bytes(), dna.weights.shape[1]
    assert len(data) == 36 + 2 * (4 + 4 * genes + 24 * (120 + (layers - 1) * hidden))
    assert struct.unpack_from("<4i3f2i", data) == (7, 3, layers, hidden, 5.5, 2, 1, 2, genes)
    assert (np.frombuffer(data, "<f4", genes, 36) == np.where(dna.present[0], dna.weights[0], 666)).all()
    assert struct.unpack("<6i", data[-24:]) == (0, 0, 0, 0, 14, 0)
    again = read_dna(tmp_path / "x.dna")
    assert (again.weights == dna.weights).all() and (again.present == dna.present).all()


@given(place=st.integers(0, 60), junk=st.binary(max_size=8), kept=st.floats(0, 1.5))
def test_a_damaged_dna_is_refused_or_sound(place, junk, kept, tmp_path):
    some_dna().save(path := tmp_path / "x.dna")
    data = bytearray(path.read_bytes())
    data[place : place + len(junk)] = junk
    path.write_bytes(data[: int(kept * len(data))])
    with contextlib.suppress(UserError):
        assert np.isfinite(read_dna(path).bot(0, "x").network.activate(np.ones(60))).all()


def test_a_counter_stops_where_the_header_does(tmp_path):
    replace(some_dna(), generation=1 << 31, mutant_failures=10**13).save(tmp_path / "x.dna")
    again = read_dna(tmp_path / "x.dna")
    assert (again.generation, again.mutant_failures) == ((1 << 31) - 1, 1 << 31)  # the second is a 32-bit float


def test_every_key_of_the_original_ini_is_read(shared):
    ini, remarks = read_ini(shared / "neuralbot" / "nb.ini")
    switches = {"lookupanddown", "allowcrouch", "allowcenterview", "zap"}
    additions = {"plasticity_x1000000", "auto_refbots", "accuracy_exponent_x1000"}
    assert not remarks and set(NbIni.model_fields) - ini.model_fields_set == switches | additions
    assert (ini.num_bots, ini.freeweapon, ini.spinner_exponent_x1000, ini.cruise_speed) == (13, 9, 2000, 50)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_ini_as_people_write_it(encoding, tmp_path):
    text = (
        "; café\r\n[GAME  parameters]\r\n\tNum_Bots = 8 bots ; few\r\nnum_bots=9\r\nnum_bot=5\r\n[other]\r\nga_type=2"
    )
    (tmp_path / "nb.ini").write_bytes(text.encode(encoding))
    ini, remarks = read_ini(tmp_path / "nb.ini")
    assert ini.model_dump() == NbIni(num_bots=8).model_dump()
    assert [remark.rpartition("which is ")[2] for remark in remarks] == [
        "repeated",
        "not a setting",
        "in another section",
    ]


@pytest.mark.parametrize(("line", "message"), [("num_bots=96", "num_bots.* 95"), ("GA_type=two", "line 1: ga_type")])
def test_a_bad_value_is_named(line, message, tmp_path):
    (tmp_path / "nb.ini").write_text(line)
    with pytest.raises(UserError, match=message):
        read_ini(tmp_path / "nb.ini")
