"""The wording of the kit, the HTML pages and the themes that ship."""
