#include "base/options.h"

#include <inttypes.h>
#include <string.h>

#include "base/text.h"

static const Option *find_option(const Option *options, int32_t count, const char *word,
                                 Error *error) {
    char name[64];
    (void)snprintf(name, sizeof name, "%.*s", (int)strcspn(word, "="), word);
    Nearest nearest = nearest_to(name);
    for (int32_t i = 0; i < count; i++) {
        if (strcmp(options[i].name, name) == 0) {
            return &options[i];
        }
        nearest_offer(&nearest, options[i].name);
    }
    error_set(error, "unknown option '%s'%s", name, nearest_hint(&nearest));
    return NULL;
}

static bool store_number(const Option *option, const char *value, Error *error) {
    const bool negative = value[0] == '-';
    uint64_t size = 0;
    if (text_to_u64(negative ? value + 1 : value, &size) && size <= INT32_MAX) {
        const int32_t number = negative ? -(int32_t)size : (int32_t)size;
        if (number >= option->min && number <= option->max) {
            *option->number = number;
            return true;
        }
    }
    return error_set(error, "%s takes a whole number from %d to %d, not '%s'", option->name,
                     option->min, option->max, value);
}

// `value` is NULL when the line has none.
static bool store(const Option *option, const char *value, Error *error) {
    if (option->given != NULL) {
        *option->given = true;
    }
    if (option->flag != NULL) {
        *option->flag = true;
        return value == NULL || error_set(error, "%s takes no value", option->name);
    }
    if (value == NULL || value[0] == '\0') {
        return error_set(error, "%s needs a value: %s %s", option->name, option->name,
                         option->value_name);
    }
    if (option->text != NULL) {
        *option->text = value;
        return true;
    }
    if (option->values != NULL) {
        if (option->values->count == MAX_OPTION_VALUES) {
            return error_set(error, "%s can be given at most %d times", option->name,
                             MAX_OPTION_VALUES);
        }
        option->values->items[option->values->count++] = value;
        return true;
    }
    if (option->seed != NULL) {
        return text_to_u64(value, option->seed) ||
               error_set(error, "%s takes a whole number from 0 to %" PRIu64 ", not '%s'",
                         option->name, UINT64_MAX, value);
    }
    return store_number(option, value, error);
}

bool options_parse(const Option *options, int32_t option_count, char *const *words,
                   int32_t word_count, Operands *operands, Error *error) {
    operands->count = 0;
    bool only_operands = false;
    for (int32_t i = 0; i < word_count; i++) {
        const char *word = words[i];
        if (only_operands || word[0] != '-' || word[1] == '\0') {
            if (operands->count == MAX_OPERANDS) {
                return error_set(error, "too many arguments, at '%s'", word);
            }
            operands->items[operands->count++] = word;
            continue;
        }
        if (strcmp(word, "--") == 0) {
            only_operands = true;
            continue;
        }
        const Option *option =
            find_option(options, option_count, strcmp(word, "-h") == 0 ? "--help" : word, error);
        if (option == NULL) {
            return false;
        }
        const char *equals = strchr(word, '=');
        const char *value = equals == NULL ? NULL : equals + 1;
        if (value == NULL && option->flag == NULL && i + 1 < word_count &&
            !text_starts_with(words[i + 1], "--")) {
            value = words[++i];
        }
        if (!store(option, value, error)) {
            return false;
        }
    }
    return true;
}

void options_print(const Option *options, int32_t option_count, FILE *stream) {
    for (int32_t i = 0; i < option_count; i++) {
        const Option *option = &options[i];
        char usage[64];
        (void)snprintf(usage, sizeof usage, "%s %s", option->name,
                       option->value_name == NULL ? "" : option->value_name);
        (void)fprintf(stream, "  %-20s %s\n", usage, option->help);
    }
}
