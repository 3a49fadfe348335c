#include "app/random_input.h"

void random_input_aim(RandomInput *input, Rng *rng, const Canvas *canvas) {
    input->target_count = 0;
    for (int32_t tries = 0; tries < 8 * MAX_TARGETS && input->target_count < MAX_TARGETS; tries++) {
        // The last marks are the topmost, such as a dialog's.
        const int32_t among = rng_chance(rng, 50) ? canvas->count : min_i32(canvas->count, 150);
        const Mark *mark = &canvas->marks[canvas->count - 1 - rng_below(rng, among)];
        if (mark->kind == MARK_TEXT) {
            input->targets[input->target_count++] = box_centre(mark->box);
        }
    }
}

static Point random_point(const RandomInput *input, Rng *rng) {
    if (input->target_count > 0 && rng_chance(rng, 60)) {
        return input->targets[rng_below(rng, input->target_count)];
    }
    const int32_t x = rng_between(rng, -2 * DOTS, CANVAS_WIDTH + 2 * DOTS);
    return (Point){x, rng_between(rng, -2 * DOTS, CANVAS_HEIGHT + 2 * DOTS)};
}

static InputEvent random_key(Rng *rng) {
    static const Key common[] = {KEY_UP,    KEY_DOWN, KEY_DOWN,  KEY_LEFT,
                                 KEY_RIGHT, KEY_TAB,  KEY_ENTER, KEY_ENTER,
                                 KEY_SPACE, KEY_1,    KEY_2,     KEY_BACKSPACE};
    InputEvent event = {.kind = rng_chance(rng, 75) ? INPUT_KEY_DOWN : INPUT_KEY_UP};
    event.key = rng_chance(rng, 55) ? common[rng_below(rng, COUNT_OF(common))]
                                    : (Key)rng_between(rng, KEY_A, KEY_PAD_ENTER);
    event.repeat = rng_chance(rng, 5);
    event.shift = rng_chance(rng, 10);
    event.control = rng_chance(rng, 8);
    event.shortcut = (char)(event.control ? "acvz"[rng_below(rng, 4)] : 0);
    return event;
}

static InputEvent random_rarity(Rng *rng) {
    static const InputKind kinds[] = {INPUT_PAD_ADDED, INPUT_PAD_REMOVED, INPUT_FOCUS_LOST,
                                      INPUT_FULLSCREEN, INPUT_FILE_DROP};
    const InputKind kind = kinds[rng_below(rng, COUNT_OF(kinds))];
    return (InputEvent){.kind = kind, .pad = rng_below(rng, MAX_PADS), .text = "Makefile"};
}

InputEvent random_input_next(RandomInput *input, Rng *rng) {
    static const char *const texts[] = {"a",
                                        "7",
                                        " ",
                                        ".",
                                        "%s%n",
                                        "é",
                                        "Ж",
                                        "名前",
                                        "😀",
                                        "127.0.0.1",
                                        "state",
                                        "step 9",
                                        "put red knight 9 9",
                                        "../..",
                                        "\"\\"};
    const int32_t roll = rng_below(rng, 400);
    InputEvent event = {.at = input->pointer};
    if (roll < 180) {
        event.kind = roll < 50    ? INPUT_POINTER_MOVE
                     : roll < 115 ? INPUT_POINTER_DOWN
                                  : INPUT_POINTER_UP;
        event.at = input->pointer = roll < 50 ? random_point(input, rng) : input->pointer;
        event.pointer = rng_chance(rng, 85) ? POINTER_MOUSE : rng_below(rng, MAX_POINTERS);
        event.secondary = event.pointer == POINTER_MOUSE && rng_chance(rng, 8);
    } else if (roll < 195) {
        event.kind = INPUT_WHEEL;
        event.steps = rng_between(rng, -20, 20);
    } else if (roll < 315) {
        event = random_key(rng);
    } else if (roll < 345) {
        event.kind = INPUT_TEXT;
        event.text = texts[rng_below(rng, COUNT_OF(texts))];
    } else if (roll < 399) {
        event.kind = rng_chance(rng, 65) ? INPUT_PAD_DOWN : INPUT_PAD_UP;
        event.pad = rng_below(rng, MAX_PADS);
        event.button = (PadButton)rng_below(rng, PAD_BUTTON_COUNT);
    } else {
        event = random_rarity(rng);
    }
    return event;
}
