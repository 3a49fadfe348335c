// The hint for a word that is not known.
#include <stdio.h>
#include <string.h>

#include "base/fixed.h"
#include "base/text.h"

enum {
    COMPARED = 48, // letters; enough for any key or id
    LETTERS_TO_AN_EDIT = 3,
    MOST_EDITS = 3,
    SHORTEST_PART = 3,

    // Distances past any slip's, for ordering a long list.
    DISTANCE_OF_PART = MOST_EDITS + 1,
    DISTANCE_OF_STRANGER = DISTANCE_OF_PART + 1,
};

typedef struct {
    char letters[COMPARED + 1];
    int32_t length;
} Word;

// Without the dashes of "--json" and the sign of "seed=", which would make short words seem alike.
static Word bare(const char *text) {
    Word word = {0};
    for (text += strspn(text, "-"); word.length < COMPARED && *text != '\0' && *text != '=';) {
        word.letters[word.length++] = text_lower(*text++);
    }
    return word;
}

// An edit adds, drops or changes a letter, or swaps two neighbours.
static int32_t edits_between(const Word *a, const Word *b) {
    int32_t rows[3][COMPARED + 1] = {{0}};
    for (int32_t j = 0; j <= b->length; j++) {
        rows[0][j] = j;
    }
    for (int32_t i = 1; i <= a->length; i++) {
        int32_t *row = rows[i % 3];
        const int32_t *above = rows[(i + 2) % 3];
        const int32_t *two_above = rows[(i + 1) % 3];
        row[0] = i;
        for (int32_t j = 1; j <= b->length; j++) {
            const int32_t change = a->letters[i - 1] == b->letters[j - 1] ? 0 : 1;
            row[j] = min_i32(above[j - 1] + change, min_i32(above[j], row[j - 1]) + 1);
            if (i > 1 && j > 1 && a->letters[i - 1] == b->letters[j - 2] &&
                a->letters[i - 2] == b->letters[j - 1]) {
                row[j] = min_i32(row[j], two_above[j - 2] + 1);
            }
        }
    }
    return rows[a->length % 3][b->length];
}

// At most MOST_EDITS for a slip.
static int32_t distance_between(const char *typed_text, const char *known_text) {
    const Word typed = bare(typed_text);
    const Word known = bare(known_text);
    const int32_t edits = edits_between(&typed, &known);
    const int32_t longer = max_i32(typed.length, known.length);
    if (edits <= min_i32(longer / LETTERS_TO_AN_EDIT, MOST_EDITS)) {
        return edits;
    }
    const bool is_part = min_i32(typed.length, known.length) >= SHORTEST_PART &&
                         (strstr(known.letters, typed.letters) != NULL ||
                          strstr(typed.letters, known.letters) != NULL);
    // As a share of the length, or short words would be near to everything.
    return is_part ? DISTANCE_OF_PART : DISTANCE_OF_STRANGER + 100 * edits / max_i32(longer, 1);
}

// Adds the whole word or nothing.
static bool add_to_list(char list[NEAREST_HINT_SIZE], bool first, const char *word) {
    const size_t used = strlen(list);
    const int size =
        snprintf(list + used, NEAREST_HINT_SIZE - used, "%s%s", first ? "" : ", ", word);
    if (size < 0 || used + (size_t)size >= NEAREST_HINT_SIZE) {
        list[used] = '\0';
        return false;
    }
    return true;
}

Nearest nearest_to(const char *typed) {
    return (Nearest){.typed = typed, .hint = "; choose from "};
}

void nearest_offer(Nearest *nearest, const char *known) {
    const int32_t distance = distance_between(nearest->typed, known);
    int32_t place = min_i32(nearest->offered, NEAREST_KEPT);
    for (; place > 0 && distance < nearest->distances[place - 1]; place--) {
        if (place < NEAREST_KEPT) {
            nearest->closest[place] = nearest->closest[place - 1];
            nearest->distances[place] = nearest->distances[place - 1];
        }
    }
    if (place < NEAREST_KEPT) {
        nearest->closest[place] = known;
        nearest->distances[place] = distance;
    }
    nearest->too_many =
        nearest->too_many || !add_to_list(nearest->hint, nearest->offered == 0, known);
    nearest->offered++;
}

const char *nearest_slip(const Nearest *nearest) {
    return nearest->offered > 0 && nearest->distances[0] <= MOST_EDITS ? nearest->closest[0] : NULL;
}

const char *nearest_hint(Nearest *nearest) {
    if (nearest->offered == 0) {
        return "";
    }
    if (nearest_slip(nearest) != NULL) {
        (void)snprintf(nearest->hint, sizeof nearest->hint, "; did you mean '%s'?",
                       nearest->closest[0]);
    } else if (nearest->too_many) {
        (void)snprintf(nearest->hint, sizeof nearest->hint, "; the nearest of %d are ",
                       (int)nearest->offered);
        const int32_t kept = min_i32(nearest->offered, NEAREST_KEPT);
        for (int32_t i = 0; i < kept; i++) {
            if (!add_to_list(nearest->hint, i == 0, nearest->closest[i])) {
                break;
            }
        }
    }
    return nearest->hint;
}
