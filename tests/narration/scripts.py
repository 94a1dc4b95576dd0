"""Short narrations that several tests share."""

MILK = (
    "First up is a trick with milk and colours.",
    "You need a plate, whole milk, food colouring, dish soap and a cotton swab.",
    "Pour 250 ml of milk onto the plate.",
    "Drip some food colouring near the middle of the milk.",
    "Sprinkle some glitter over the top.",
    "Dip the swab in the dish soap.",
    "Be careful not to get the soap in your eyes.",
    "Touch the milk with the soapy swab.",
    "The colours rush away and swirl.",
    "That happens because soap lowers the surface tension of the milk.",
)
EGG = (
    "Our next experiment is about floating.",
    "You need two glasses, water, salt, a spoon and an egg.",
    "Fill both glasses with water.",
    "Stir plenty of salt into one glass.",
    "Lower the egg into the plain water, and then into the salt water.",
    "The egg sinks in the first glass and floats in the second.",
    "That is because salt water is denser than the egg.",
)
PUPPET = (
    "Today we will make a puppet that nods.",
    "You need a sock, two buttons, a card and some glue.",
    "Fold the card in half.",
    "Push the card into the sock.",
    "Then I glued two buttons on the sock.",
    "Put your hand in the sock.",
)
