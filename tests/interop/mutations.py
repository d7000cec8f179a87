"""Alters documents as people do by mistake. It knows nothing of cozyc's tables or of any schema."""
import copy


def places(tree, path=()):
    """Yields the path of every value below the root."""
    if isinstance(tree, (dict, list)):
        for key in tree if isinstance(tree, dict) else range(len(tree)):
            yield (*path, key)
            yield from places(tree[key], (*path, key))


def at(tree, path):
    for key in path:
        tree = tree[key]
    return tree


def pick(random, tree, suits):
    """A holder and a key in it for which `suits(key, value)` holds, or None twice."""
    paths = [path for path in places(tree) if suits(path[-1], at(tree, path))]
    if not paths:
        return None, None
    *above, key = random.choice(paths)
    return at(tree, above), key


def is_named(key, _):
    return isinstance(key, str)


def misspelt(random, word):
    place = random.randrange(len(word))
    start, rest = word[:place], word[place:]
    return random.choice(
        [
            start + rest[1:],
            start + rest[0] + rest,
            start + rest[0].swapcase() + rest[1:],
            start + rest[:2][::-1] + rest[2:],
            word.removesuffix("s") if word.endswith("s") else word + "s",
        ]
    )


def misspell_key(random, document, _):
    holder, key = pick(random, document, is_named)
    holder[misspelt(random, key)] = holder.pop(key)


def misplace_key(random, document, _):
    holder, key = pick(random, document, is_named)
    value = holder.pop(key)
    maps = [at(document, path) for path in [(), *places(document)]]
    random.choice([each for each in maps if isinstance(each, dict)])[key] = value


def change_type(random, document, _):
    holder, key = pick(random, document, lambda *_: True)
    value = holder[key]
    others = [[value], {"value": value}, 7, True, "text"]
    if isinstance(value, list) and value:
        others.append(value[0])
    elif isinstance(value, (int, float)):
        others.append(str(value).lower())
    holder[key] = random.choice([other for other in others if type(other) is not type(value)])


def misspell_value(random, document, _):
    holder, key = pick(random, document, lambda _, value: isinstance(value, str) and value)
    holder[key] = random.choice([misspelt(random, holder[key]), holder[key].upper(), "default"])


def malform_value(random, document, _):
    holder, key = pick(random, document, lambda _, value: type(value) in (str, int))
    value = holder[key]
    if isinstance(value, int):
        holder[key] = random.choice([-1, 0, value + 1, value * 1000, 70000, 2**32])
        return
    holder[key] = random.choice(
        [
            "",
            "-" + value,
            value + "/33",
            value + " x",
            value.lstrip("/"),
            value.rpartition("/")[0] or value[:-1],
            value.rpartition(":")[0] or value[1:],
            value.partition("://")[2] or "https://" + value,
            value.replace(".", ",", 1),
            value.rstrip("smhBGi%"),
        ]
    )


def drop_key(random, document, _):
    holder, key = pick(random, document, lambda *_: True)
    del holder[key]


def repeat_item(random, document, _):
    holder, key = pick(random, document, lambda key, _: isinstance(key, int))
    if holder:
        holder.append(copy.deepcopy(holder[key]))


def flip_switch(random, document, _):
    holder, key = pick(random, document, lambda _, value: isinstance(value, bool))
    if holder:
        holder[key] = not holder[key]


def graft_key(random, document, seeds):
    """Adds a key that stands at the same place of another item or seed."""

    def shape(tree, path):
        return tree.get("kind"), [key for key in path if isinstance(key, str)]

    offers = [
        (holder, path[-1], at(seed, path))
        for own in [(), *places(document)]
        if isinstance(holder := at(document, own), dict)
        for seed in seeds
        for path in places(seed)
        if isinstance(path[-1], str) and path[-1] not in holder
        if shape(seed, path[:-1]) == shape(document, own)
    ]
    if offers:
        holder, key, value = random.choice(offers)
        holder[key] = copy.deepcopy(value)


EDITS = [
    misspell_key,
    misplace_key,
    change_type,
    misspell_value,
    malform_value,
    malform_value,
    drop_key,
    drop_key,
    repeat_item,
    flip_switch,
    graft_key,
]


def mutants(random, seeds):
    """Yields (the edit's name, documents) without end or repeats."""
    sizes = [len(list(places(seed))) for seed in seeds]
    seen = set()
    while True:
        first, second = random.choices(seeds, sizes, k=2)
        edit = random.choice([*EDITS, None])
        documents = copy.deepcopy([first] if edit else [first, second])
        if edit:
            edit(random, documents[0], seeds)
        if documents != [first] and first is not second and repr(documents) not in seen:
            seen.add(repr(documents))
            yield edit.__name__ if edit else "combine", documents
