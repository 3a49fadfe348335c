// A relic's words speak to its holder. Here they are made to speak to the holder's enemy.
#include <string.h>

#include "base/text.h"
#include "expedition/words.h"

// The first that fits is taken.
static const struct {
    const char *from, *to;
} turns[] = {
    {"pays you", "pays them"},
    {"gives you", "gives them"},
    {"costs you", "costs them"},
    {"to you", "to them"},
    {"for you", "for them"},
    {"you", "they"},
    {"your", "their"},
    {"yours", "theirs"},
    {"the enemy's", "your"},
    {"the enemy", "you"},
    {"an enemy troop", "a troop of yours"},
    {"an enemy", "a unit of yours"},
    {"enemy troops", "troops of yours"},
    {"enemy troop", "troop of yours"},
    {"enemy towers", "towers of yours"},
    {"enemy buildings", "buildings of yours"},
    {"enemies", "units of yours"},
    {"enemy", "unit of yours"},
};

static bool is_letter(char letter) {
    return text_upper(letter) >= 'A' && text_upper(letter) <= 'Z';
}

// As whole words, of which the first may have a capital.
static bool starts_with(const char *text, const char *words) {
    const size_t length = strlen(words);
    return text_upper(text[0]) == text_upper(words[0]) &&
           strncmp(text + 1, words + 1, length - 1) == 0 && !is_letter(text[length]);
}

Message words_turned_round(const char *about) {
    Message words = {""};
    for (const char *at = about; *at != '\0';) {
        int32_t turn = 0;
        while (turn < COUNT_OF(turns) && !starts_with(at, turns[turn].from)) {
            turn++;
        }
        int32_t length = at[0] == ' ' ? 1 : (int32_t)strcspn(at, " ");
        if (turn < COUNT_OF(turns)) {
            const char *to = turns[turn].to;
            const bool capital = at[0] != turns[turn].from[0];
            words = message_of("%s%c%s", words.text, capital ? text_upper(to[0]) : to[0], to + 1);
            length = (int32_t)strlen(turns[turn].from);
        } else {
            words = message_of("%s%.*s", words.text, (int)length, at);
        }
        at += length;
    }
    return words;
}
