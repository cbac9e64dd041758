"""The deck as images, for print shops and for Tabletop Simulator."""
