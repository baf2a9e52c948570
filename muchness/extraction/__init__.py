"""Mining text for measurements, their objects and intensity patterns."""
