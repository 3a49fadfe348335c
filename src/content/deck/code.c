// Deck codes. A code is these bits, five to a character, in groups of five characters:
//
//     4   the version, 1
//     3   the number of cards, less one
//     7   for each card, its number from data/decks/codes.ini; or 127 and 28 bits of its id's hash
//     12  a checksum of the above
//     then zeros to fill the last character
#include <string.h>

#include "base/hash.h"
#include "content/deck.h"

enum {
    CODE_VERSION = 1,
    BY_HASH = MAX_CODE_NUMBER + 1,
    HASH_BITS = 28,
    CHECK_BITS = 12,
    LETTER_BITS = 5,
    GROUP = 5,
    MAX_LETTERS = 60,
};

static const char letters[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

typedef struct {
    uint8_t bits[MAX_LETTERS * LETTER_BITS];
    int32_t count;
    int32_t taken; // may pass `count`, where the bits are zeros
} Bits;

static void put(Bits *bits, uint32_t value, uint32_t width) {
    while (width-- > 0) {
        bits->bits[bits->count++] = value >> width & 1U;
    }
}

static uint32_t take(Bits *bits, uint32_t width) {
    uint32_t value = 0;
    for (; width > 0; width--, bits->taken++) {
        value = value << 1U | (bits->taken < bits->count ? bits->bits[bits->taken] : 0U);
    }
    return value;
}

static uint32_t checksum(const Bits *bits, int32_t count) {
    return hash_crc32(0, bits->bits, (size_t)min_i32(count, bits->count)) % (1U << CHECK_BITS);
}

static uint32_t id_hash(const Card *card) {
    return hash_crc32(0, card->id, strlen(card->id)) % (1U << HASH_BITS);
}

void deck_to_code(const Rules *rules, const DeckBook *book, const Deck *deck,
                  char code[DECK_CODE_SIZE]) {
    Bits bits = {0};
    if (deck->count > 0) {
        put(&bits, CODE_VERSION, 4);
        put(&bits, (uint32_t)deck->count - 1, 3);
        for (int32_t i = 0; i < deck->count; i++) {
            const int32_t number = book->code_numbers[deck->cards[i]];
            put(&bits, number == NONE ? BY_HASH : (uint32_t)number, 7);
            if (number == NONE) {
                put(&bits, id_hash(&rules->cards[deck->cards[i]]), HASH_BITS);
            }
        }
        put(&bits, checksum(&bits, bits.count), CHECK_BITS);
    }
    for (int32_t i = 0; bits.taken < bits.count; i++) {
        if (i > 0 && i % GROUP == 0) {
            *code++ = '-';
        }
        *code++ = letters[take(&bits, LETTER_BITS)];
    }
    *code = '\0';
}

static int32_t letter_value(char typed) {
    char letter = text_lower(typed);
    if (letter == 'o') {
        letter = '0';
    } else if (letter == 'i' || letter == 'l') {
        letter = '1';
    }
    for (int32_t i = 0; letters[i] != '\0'; i++) {
        if (text_lower(letters[i]) == letter) {
            return i;
        }
    }
    return NONE;
}

static bool read_letters(const char *code, Bits *bits, Error *error) {
    for (const char *at = code; *at != '\0'; at++) {
        // Chat programs turn dashes and blanks into their look-alikes outside ASCII.
        if (strchr(" -\t\r\n", *at) != NULL || (unsigned char)*at >= 0x80) {
            continue;
        }
        const int32_t value = letter_value(*at);
        if (value == NONE || bits->count == COUNT_OF(bits->bits)) {
            return error_set(error, "'%.60s' is not a deck code", code);
        }
        put(bits, (uint32_t)value, LETTER_BITS);
    }
    return bits->count > 0 || error_set(error, "the deck code is empty");
}

static int32_t take_card(const Rules *rules, const DeckBook *book, Bits *bits) {
    const int32_t number = (int32_t)take(bits, 7);
    const uint32_t hash = number == BY_HASH ? take(bits, HASH_BITS) : 0;
    for (int32_t i = 0; i < rules->card_count; i++) {
        if (number == BY_HASH ? id_hash(&rules->cards[i]) == hash
                              : book->code_numbers[i] == number) {
            return i;
        }
    }
    return NONE;
}

bool deck_from_code(const Rules *rules, const DeckBook *book, const char *code, Deck *deck,
                    Error *error) {
    Bits bits = {0};
    if (!read_letters(code, &bits, error)) {
        return false;
    }
    if (take(&bits, 4) != CODE_VERSION) {
        return error_set(error, "the deck code is mistyped, or from a newer version");
    }
    Deck read = {.count = (int32_t)take(&bits, 3) + 1};
    for (int32_t i = 0; i < read.count; i++) {
        read.cards[i] = take_card(rules, book, &bits);
    }
    const uint32_t expected = checksum(&bits, bits.taken);
    const bool intact = take(&bits, CHECK_BITS) == expected;
    const int32_t padding = bits.count - bits.taken;
    if (!intact || padding < 0 || padding >= LETTER_BITS || take(&bits, (uint32_t)padding) != 0) {
        return error_set(error, "the deck code is mistyped or cut short");
    }
    for (int32_t i = 0; i < read.count; i++) {
        if (read.cards[i] == NONE) {
            return error_set(error, "the deck code holds a card that these rules lack");
        }
        if (deck_find(&read, read.cards[i]) != i) {
            return error_set(error, "the deck code holds a card twice");
        }
    }
    *deck = read;
    return true;
}
