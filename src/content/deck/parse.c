// A deck as people type it.
#include <string.h>

#include "../decode.h"
#include "content/deck.h"
#include "content/ini_fields.h"
#include "content/rules_text.h"

bool deck_from_ids(const Rules *rules, int32_t mode, const char *text, Deck *deck, Error *error) {
    *deck = (Deck){0};
    const IniEntry entry = {.value = text};
    for (IniList list = ini_list(&entry); ini_next(&list, ",");) {
        int32_t card = NONE;
        if (!rules_parse_card(rules, mode, list.item.value, &card, error)) {
            return false;
        }
        if (deck_find(deck, card) != NONE) {
            return error_set(error, "the deck holds %s twice", rules->cards[card].id);
        }
        if (deck->count == MAX_DECK) {
            return error_set(error, "a deck has at most %d cards", MAX_DECK);
        }
        deck->cards[deck->count++] = card;
    }
    return true;
}

static const Preset *find_preset(const DeckBook *book, const char *word) {
    for (const Preset *preset = book->presets; preset < book->presets + book->preset_count;
         preset++) {
        if (text_equal_ignoring_case(preset->id, word) ||
            text_equal_ignoring_case(preset->name, word)) {
            return preset;
        }
    }
    return NULL;
}

static bool from_word(const Rules *rules, const DeckBook *book, const char *word, Deck *deck,
                      Error *error) {
    const Preset *preset = find_preset(book, word);
    if (preset != NULL) {
        *deck = preset->deck;
        return true;
    }
    if (deck_from_code(rules, book, word, deck, error)) {
        return true;
    }
    if (strpbrk(word, "0123456789") != NULL) {
        return false; // it was meant as a code, so that refusal stands
    }
    Nearest nearest = nearest_to(word);
    for (int32_t i = 0; i < book->preset_count; i++) {
        nearest_offer(&nearest, book->presets[i].id);
    }
    return error_set(error, "'%.60s' is no preset, deck code or list of cards with commas%s", word,
                     nearest_hint(&nearest));
}

bool deck_text_is_list(const char *text) {
    return strchr(text, ',') != NULL;
}

bool deck_parse(const Rules *rules, const DeckBook *book, int32_t mode, const char *text,
                Deck *deck, Error *error) {
    if (strlen(text) > INI_MAX_LINE) {
        return error_set(error, "a deck takes at most %d bytes", INI_MAX_LINE);
    }
    Text plain = {0};
    decode_text((const uint8_t *)text, strlen(text), &plain);
    const IniEntry entry = {.value = text_string(&plain)};
    IniList trimmed = ini_list(&entry);
    ini_next(&trimmed, "\n");
    text_free(&plain);
    const bool by_ids =
        book == NULL || deck_text_is_list(text) || rules->modes[mode].deck_size == 1;
    Deck read;
    if (!(by_ids ? deck_from_ids(rules, mode, trimmed.buffer, &read, error)
                 : from_word(rules, book, trimmed.buffer, &read, error)) ||
        !deck_check(rules, mode, &read, error)) {
        return false;
    }
    *deck = read;
    return true;
}
