"""Made-up documents of labels that no built-in class covers."""

import random

TOPICS = {
    "recipe": "flour butter oven whisk dough simmer onion garlic pinch salt bake stir pan",
    "Wetter ☂": "rain cloud wind gust frost sunny forecast showers fog thunder breeze hail dry",
    "match": "goal keeper penalty corner striker referee league half score pitch offside cup fans",
}


def text_about(label, seed):
    choose = random.Random(f"{label} {seed}").choices
    words = [*TOPICS[label].split(), "the", "and", "with", "then"]
    return "\n".join(" ".join(choose(words, k=8)) for _ in range(4))
