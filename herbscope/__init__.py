"""HerbScope: a desktop identification station for Chinese medicinal herbs and vials."""

__version__ = "0.5.1"
