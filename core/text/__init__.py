"""Reading English, once: words, sentences, quantities, and whether one text bears out another."""
