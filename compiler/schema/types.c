#include "schema/types.h"

#include "base/text.h"
#include "value/scalar.h"

#include <math.h>
#include <stdlib.h>

enum { LONGEST_NUMBER = 64 };

static const char *const NAMES[] = {NULL,      "null",    "object", "array",
                                    "boolean", "integer", "number", "string"};

Type type_named(const char *name)
{
    Type type = TYPE_STRING;
    while (type != TYPE_NONE && !text_equal(NAMES[type], name))
        type--;
    return type;
}

const char *type_name(Type type)
{
    return NAMES[type];
}

bool type_number(const char *text, double *number)
{
    char digits[LONGEST_NUMBER + 1] = "";
    size_t length = 0;
    for (; *text && length < LONGEST_NUMBER; text++) {
        bool octal_mark = *text == 'o' && text_equal(digits, "0");
        if (*text != '_' && !octal_mark)
            digits[length++] = *text;
    }
    if (*text || !text_made_of(digits, TEXT_DIGITS "abcdefABCDEFxX.+-"))
        return false;
    char *rest;
    bool octal = digits[0] == '0' && text_made_of(digits, "01234567");
    *number = octal ? (double)strtoll(digits, &rest, 8) : strtod(digits, &rest);
    return !*rest && isfinite(*number);
}

static bool is_whole(double number)
{
    /* A double this large has no fraction, and may not fit the cast. */
    return fabs(number) >= 0x1p53 || number == (double)(long long)number;
}

static bool can_be(const Value *value, Type type, Scalars scalars)
{
    const char *text = value_text(value);
    bool read_by_spelling = text && (value->kind != VALUE_STRING || scalars >= SCALARS_ANY);
    bool truth;
    double number;
    switch (type) {
    case TYPE_NULL:
        return value->kind == VALUE_NULL;
    case TYPE_OBJECT:
        return value->kind == VALUE_MAP;
    case TYPE_ARRAY:
        return value->kind == VALUE_LIST;
    case TYPE_BOOLEAN:
        return read_by_spelling && scalar_truth(text, &truth);
    case TYPE_INTEGER:
        if (scalars == SCALARS_SPEC)
            return text && scalar_kind(text) == VALUE_INTEGER;
        return read_by_spelling && type_number(text, &number) && is_whole(number);
    case TYPE_NUMBER:
        return read_by_spelling && type_number(text, &number);
    default:
        return text && (value->kind == VALUE_STRING || scalars != SCALARS_EXACT ||
                        (value->kind == VALUE_BARE && !type_number(text, &number)));
    }
}

Type type_taken(const Value *value, TypeSet allowed, Scalars scalars)
{
    if (value->kind == VALUE_STRING && (allowed & TYPE_BIT(TYPE_STRING)))
        return TYPE_STRING;
    for (Type type = TYPE_NULL; type <= TYPE_STRING; type++) {
        if ((allowed & TYPE_BIT(type)) && can_be(value, type, scalars))
            return type;
    }
    return TYPE_NONE;
}

static bool children_equal(const Value *value, const Value *wanted, Scalars scalars)
{
    bool equal = value->count == wanted->count;
    for (size_t i = 0; i < wanted->count && equal; i++) {
        if (wanted->kind == VALUE_LIST) {
            equal = type_equal(value->items[i], wanted->items[i], scalars);
        } else {
            const Value *child = map_get(value, wanted->entries[i].key->text);
            equal = child && type_equal(child, wanted->entries[i].value, scalars);
        }
    }
    return equal;
}

bool type_equal(const Value *value, const Value *wanted, Scalars scalars)
{
    Type type = type_taken(wanted, ALL_TYPES, SCALARS_EXACT);
    if (!can_be(value, type, scalars))
        return false;
    bool truths[2];
    double numbers[2];
    switch (type) {
    case TYPE_NULL:
        return true;
    case TYPE_OBJECT:
    case TYPE_ARRAY:
        return children_equal(value, wanted, scalars);
    case TYPE_BOOLEAN:
        return scalar_truth(value->text, &truths[0]) && scalar_truth(wanted->text, &truths[1]) &&
               truths[0] == truths[1];
    case TYPE_INTEGER:
    case TYPE_NUMBER:
        return type_number(value->text, &numbers[0]) && type_number(wanted->text, &numbers[1]) &&
               numbers[0] == numbers[1];
    default:
        return text_equal(value->text, wanted->text);
    }
}
