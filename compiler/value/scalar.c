#include "value/scalar.h"

#include "base/text.h"

#include <string.h>

/* Helm holds numbers as doubles, so longer ones keep their text instead. */
enum { LONGEST_INTEGER = 15, LONGEST_KEYWORD = 5 };

bool scalar_truth(const char *text, bool *truth)
{
    if (strlen(text) > LONGEST_KEYWORD)
        return false;
    *truth = text_among(text, "true yes on y");
    return *truth || text_among(text, "false no off n");
}

static bool is_null(const char *text)
{
    return !*text || text_equal(text, "~") || text_equal(text, "null") ||
           text_equal(text, "Null") || text_equal(text, "NULL");
}

static bool is_plain_integer(const char *text)
{
    const char *digits = text + (*text == '-');
    return text_equal(text, "0") || (*digits != '0' && text_made_of(digits, TEXT_DIGITS) &&
                                     strlen(digits) <= LONGEST_INTEGER);
}

/* Errs towards yes: text that is wrongly called a number is only written back as it came. */
static bool looks_like_number_or_date(const char *text)
{
    const char *body = text + (*text == '-' || *text == '+');
    if (text_among(body, ".inf .nan"))
        return true;
    if (!strchr(TEXT_DIGITS ".", *body) || !strpbrk(body, TEXT_DIGITS))
        return false;
    if (strchr(body, '.') != strrchr(body, '.'))
        return false;
    if (body[0] == '0' && body[1] && strchr("xXoObB", body[1]))
        return text_made_of(body + 2, TEXT_DIGITS "abcdefABCDEF_");
    return text_made_of(body, TEXT_DIGITS "._:eE+-TtZ ");
}

ValueKind scalar_kind(const char *text)
{
    bool truth;
    if (!strchr(TEXT_DIGITS "+-.~=<fFnNoOtTyY", *text))
        return VALUE_STRING;
    if (is_null(text))
        return VALUE_NULL;
    if (text_equal(text, "true") || text_equal(text, "false"))
        return VALUE_BOOLEAN;
    if (is_plain_integer(text))
        return VALUE_INTEGER;
    if (scalar_truth(text, &truth) || looks_like_number_or_date(text))
        return VALUE_BARE;
    return VALUE_STRING;
}

static bool is_keyword(const char *text)
{
    bool truth;
    return strchr("fFnNoOtTyY", *text) && (scalar_truth(text, &truth) || text_among(text, "null"));
}

bool scalar_safe_unquoted(const char *text)
{
    return text_is_word(text, "._/-") && strchr(TEXT_LETTERS, *text) && !is_keyword(text);
}
