"""Prompts to recertify a household, when a new fact would change its benefit."""
