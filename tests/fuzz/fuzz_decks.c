// Any text as a DECK, a deck code and a file of data/decks/.
//
// Must reach: deck_from_ids deck_to_code
#include "fuzz/fuzz.h"

#include <stdlib.h>
#include <string.h>

#include "support/shipped.h"

static void check_round_trip(const Content *content, const Deck *deck) {
    char code[DECK_CODE_SIZE];
    char ids[DECK_IDS_SIZE];
    deck_to_code(&content->rules, &content->decks, deck, code);
    deck_to_ids(&content->rules, deck, ids);
    Deck by_code = {0};
    Deck by_ids = {0};
    if (!deck_from_code(&content->rules, &content->decks, code, &by_code, NULL) ||
        !deck_from_ids(&content->rules, NONE, ids, &by_ids, NULL) ||
        memcmp(&by_code, deck, sizeof *deck) != 0 || memcmp(&by_ids, deck, sizeof *deck) != 0) {
        abort();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const Content *content = shipped_content();
    Text text = {0};
    text_add_bytes(&text, size == 0 ? "" : (const char *)data, size);
    Deck deck = {0};
    Error error;
    if (deck_parse(&content->rules, &content->decks, 0, text_string(&text), &deck, &error) ||
        deck_from_code(&content->rules, &content->decks, text_string(&text), &deck, &error)) {
        check_round_trip(content, &deck);
    }
    text_free(&text);

    static DeckBook book;
    Faults faults = {0};
    Ini ini = {0};
    if (ini_parse(&ini, "decks", data, size, &faults) &&
        deck_book_from_ini(&ini, &content->rules, true, &book, &faults)) {
        deck = deck_default(&content->rules, &book, 0);
        if (!deck_check(&content->rules, 0, &deck, NULL)) {
            abort();
        }
    }
    ini_free(&ini);
    return 0;
}
