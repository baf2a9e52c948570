import pytest

from muchness.display import amount
from muchness.errors import MuchnessError


@pytest.mark.parametrize(
    ("dimension", "value", "unit", "shown"),
    [
        ("mass", 190.4, None, "190 kg"),
        ("mass", 0.9999, None, "1 kg"),
        ("mass", 5400, None, "5.4 tonnes"),
        ("mass", 0, None, "0 kg"),
        ("mass", 5.97e24, None, "5.97 × 10²¹ tonnes"),
        ("mass", 190, "lb", "419 lb"),
        ("length", 0.3, None, "30 cm"),
        ("length", 1.496e11, None, "150 million km"),
        ("length", 0.3048, "inch", "12 inch"),
        ("temperature", 294.15, None, "21 °C"),
        ("temperature", 273.14, None, "0 °C"),
        ("temperature", 373.15, "F", "212 °F"),
        ("temperature", 300, "K", "300 K"),
        ("duration", 3600, None, "1 hour"),
        ("speed", 25, None, "90 km/h"),
        ("time", 27_000, None, "7:30 am"),
        ("time", 86_399, None, "12:00 am"),
        ("time", 70_200, "24h", "19:30"),
        ("currency", 4.5, None, "$4.50"),
        ("currency", -2.5e6, None, "-$2.5 million"),
        ("currency", 1038.9, "EUR", "€1,000"),
    ],
)
def test_amounts_are_shown_as_people_write_them(dimension, value, unit, shown):
    assert amount(dimension, value, unit) == shown


@pytest.mark.parametrize(
    ("dimension", "unit"),
    [("mass", "km"), ("mass", "blorp"), ("mass", "9**9**9"), ("time", "kg"), ("currency", "XYZ")],
)
def test_a_unit_that_does_not_fit_is_refused_by_name(dimension, unit):
    with pytest.raises(MuchnessError, match=unit[0]):
        amount(dimension, 1, unit)
