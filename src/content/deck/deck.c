#include "content/deck.h"

#include <stdio.h>
#include <string.h>

#include "../decode.h"
#include "content/ini_fields.h"
#include "content/rules_text.h"

int32_t deck_find(const Deck *deck, int32_t card) {
    for (int32_t i = 0; i < deck->count; i++) {
        if (deck->cards[i] == card) {
            return i;
        }
    }
    return NONE;
}

int32_t deck_find_champion(const Rules *rules, const Deck *deck) {
    for (int32_t i = 0; i < deck->count; i++) {
        if (card_is_champion(&rules->cards[deck->cards[i]])) {
            return i;
        }
    }
    return NONE;
}

int32_t deck_count_champions(const Rules *rules, const Deck *deck) {
    int32_t count = 0;
    for (int32_t i = 0; i < deck->count; i++) {
        count += card_is_champion(&rules->cards[deck->cards[i]]);
    }
    return count;
}

int32_t deck_average_cost(const Rules *rules, const Deck *deck) {
    int32_t total = 0;
    int32_t echoes = 0;
    int32_t repeatable = 0;
    int32_t repeatable_total = 0;
    for (int32_t i = 0; i < deck->count; i++) {
        const Card *card = &rules->cards[deck->cards[i]];
        total += card->cost;
        echoes += card->echoes;
        if (!card->echoes && !card_is_champion(card)) {
            repeatable++;
            repeatable_total += card->cost;
        }
    }
    const int32_t shares = max_i32(repeatable, 1);
    return deck->count == 0 ? 0
                            : divide_rounded(10 * (total * shares + echoes * repeatable_total),
                                             deck->count * shares);
}

bool deck_check(const Rules *rules, int32_t mode, const Deck *deck, Error *error) {
    const Mode *played = &rules->modes[mode];
    if (deck->count != played->deck_size) {
        return error_set(error, "a deck for %s has %d cards, not %d", played->name,
                         played->deck_size, deck->count);
    }
    for (int32_t i = 0; i < deck->count; i++) {
        if (deck->cards[i] < 0 || deck->cards[i] >= rules->card_count) {
            return error_set(error, "the deck holds a card that these rules lack");
        }
        const Card *card = &rules->cards[deck->cards[i]];
        if (!mode_has_card(played, card)) {
            return error_set(error, "the card %s is not part of %s", card->id, played->name);
        }
        if (deck_find(deck, deck->cards[i]) != i) {
            return error_set(error, "the deck holds %s twice", card->id);
        }
        const int32_t first = card_is_champion(card) ? deck_find_champion(rules, deck) : i;
        if (first != i) {
            return error_set(error, "a deck holds at most one champion, and this has %s and %s",
                             rules->cards[deck->cards[first]].id, card->id);
        }
    }
    return true;
}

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
        book == NULL || strchr(text, ',') != NULL || rules->modes[mode].deck_size == 1;
    Deck read;
    if (!(by_ids ? deck_from_ids(rules, mode, trimmed.buffer, &read, error)
                 : from_word(rules, book, trimmed.buffer, &read, error)) ||
        !deck_check(rules, mode, &read, error)) {
        return false;
    }
    *deck = read;
    return true;
}

void deck_to_ids(const Rules *rules, const Deck *deck, char ids[DECK_IDS_SIZE]) {
    size_t size = 0;
    ids[0] = '\0';
    for (int32_t i = 0; i < deck->count; i++) {
        size += (size_t)snprintf(ids + size, DECK_IDS_SIZE - size, "%s%s", i == 0 ? "" : ",",
                                 rules->cards[deck->cards[i]].id);
    }
}
