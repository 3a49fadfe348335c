// Whatever is typed or pasted: into a field, which stays clean text, and as each kind of word that
// a person gives. In the field a byte below 16 is a key, and the text between them is typed.
//
// Must reach: ui_insert_text ui_paste ui_copy
#include <string.h>

#include "base/text.h"
#include "console/player.h"
#include "content/rules_text.h"
#include "fuzz/fuzz.h"
#include "gfx/canvas_rig.h"
#include "gfx/ui_host.h"
#include "online/invite.h"
#include "online/script.h"
#include "support/shipped.h"

enum {
    MOST_INPUTS = 12,
    FIELD_SIZE = 24,
    KEY_BYTES = 16,
};

static void paste(void *typed, char text[CLIPBOARD_SIZE]) {
    text[0] = '\0';
    strncat(text, typed, CLIPBOARD_SIZE - 1);
}

static void copy(void *context, const char *text) {
    (void)context;
    REQUIRE(strlen(text) < FIELD_SIZE);
}

static InputEvent key_event(uint8_t number) {
    static const Key keys[] = {KEY_BACKSPACE, KEY_DELETE, KEY_HOME, KEY_END, KEY_LEFT, KEY_RIGHT};
    static const char shortcuts[] = "vac";
    InputEvent event = {INPUT_KEY_DOWN, .key = keys[number % COUNT_OF(keys)],
                        .control = number >= COUNT_OF(keys)};
    if (number >= 2 * COUNT_OF(keys)) {
        event.key = KEY_A;
        event.shortcut = shortcuts[number % strlen(shortcuts)];
    }
    return event;
}

static void pass(Ui *ui, const InputEvent *event, char field[FIELD_SIZE]) {
    const Box box = box_text(2, 3, 20, 2);
    canvas_clear(ui_canvas(ui), THEME_BACKGROUND);
    ui_begin(ui, event);
    ui_field(ui, box, "", field, FIELD_SIZE, NULL);
    ui_focus(ui, box);
    ui_end(ui);
}

static void type_into_field(Text *typed) {
    static Canvas canvas;
    UiShared shared = {&canvas, {paste, copy, typed->bytes}, .device = DEVICE_KEYBOARD};
    Ui *ui = ui_create(&shared);
    REQUIRE(ui != NULL);
    char field[FIELD_SIZE] = "";
    pass(ui, NULL, field);
    Text run = {0};
    for (size_t at = 0, events = 0; at < typed->size && events < MOST_INPUTS; events++) {
        text_cut(&run, 0);
        while ((uint8_t)typed->bytes[at] >= KEY_BYTES) {
            text_add_bytes(&run, &typed->bytes[at++], 1);
        }
        const InputEvent event = run.size > 0 ? (InputEvent){INPUT_TEXT, .text = run.bytes}
                                              : key_event((uint8_t)typed->bytes[at++]);
        pass(ui, &event, field);
        char clean[FIELD_SIZE];
        REQUIRE(utf8_copy_clean(clean, sizeof clean, field) && strcmp(clean, field) == 0);
    }
    text_free(&run);
    ui_destroy(ui);
}

static void require_reason(bool taken, const Error *error) {
    if (!taken) {
        require_clean_line(error->message);
    }
}

static void read_as_words(const char *word) {
    const Rules *rules = shipped_rules();
    Error error;
    int32_t index = 0;
    require_reason(rules_parse_mode(rules, word, &index, &error), &error);
    require_reason(rules_parse_arena(rules, 0, word, &index, &error), &error);
    require_reason(rules_parse_card(rules, 0, word, &index, &error), &error);
    require_reason(player_parse("--bot", word, &(SeatPlayer){0}, &error), &error);
    require_reason(online_parse_format(word, 0, &(RoomFormat){0}, &error), &error);
    require_reason(online_parse_target(word, DEFAULT_PORT, &(JoinTarget){0}, &error), &error);
    Ticks delay = 0;
    REQUIRE(!online_parse_delay(word, &delay) || (delay >= 0 && delay <= NET_MAX_DELAY));
    REQUIRE(key_from_name(word) <= KEY_LAST);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Text typed = {0};
    text_add_bytes(&typed, size > 0 ? (const char *)data : "", size);
    read_as_words(text_string(&typed));
    type_into_field(&typed);
    text_free(&typed);
    return 0;
}
