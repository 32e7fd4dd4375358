"""Loup*Ardent: the rules of the gamebooks."""

from rules.systems.loup_ardent.system import LoupArdent

SYSTEM = LoupArdent()
