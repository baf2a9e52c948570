"""Making, checking and switching builds."""
