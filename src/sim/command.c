#include "sim/command.h"

#include "sim/state.h"

const char *refusal_text(Refusal refusal) {
    static const char *const texts[] = {
        [REFUSAL_NONE] = "accepted",
        [REFUSAL_MALFORMED] = "no such seat, card or emote",
        [REFUSAL_MATCH_OVER] = "the match is over",
        [REFUSAL_DRAFTING] = "the draft is not finished",
        [REFUSAL_NO_SUCH_PICK] = "that pick is not on offer",
        [REFUSAL_NO_CHEATS] = "this match allows no cheats",
        [REFUSAL_NOT_IN_MODE] = "that card is not in this mode",
        [REFUSAL_NOT_IN_HAND] = "that card is not in your hand",
        [REFUSAL_ELIXIR] = "not enough elixir",
        [REFUSAL_OUTSIDE] = "it must all be inside the arena",
        [REFUSAL_NOT_YOUR_SIDE] = "it must all be on your side",
        [REFUSAL_WATER] = "it cannot stand in water",
        [REFUSAL_WALL] = "a wall is in the way",
        [REFUSAL_BUILDING] = "a building is in the way",
        [REFUSAL_POOL_FULL] = "your side of the arena is full: too many units",
        [REFUSAL_TOO_SOON] = "too soon after your last emote",
        [REFUSAL_TOO_MANY] = "too many commands in one tick",
        [REFUSAL_NOTHING_TO_ECHO] = "play another card first",
        [REFUSAL_CHAMPION_ALIVE] = "your champion is still on the field",
        [REFUSAL_NO_CHAMPION] = "you have no champion on the field",
        [REFUSAL_CHAMPION_BUSY] = "your champion cannot act just now",
        [REFUSAL_COOLING_DOWN] = "the ability is not ready yet",
        [REFUSAL_NO_TEAM_MATE] = "you have no team-mate",
        [REFUSAL_MARKED_TOO_SOON] = "too soon after your last mark",
    };
    return (uint32_t)refusal < (uint32_t)COUNT_OF(texts) ? texts[refusal] : "refused";
}

bool command_list_add(CommandList *list, Command command) {
    if (list->count >= MAX_TICK_COMMANDS) {
        return false;
    }
    list->items[list->count++] = command;
    return true;
}

enum {
    MAX_ARGUMENTS = 3
};

// Points at the numbers that this kind of command carries, in their stored order.
static int32_t find_arguments(Command *command, int32_t *arguments[MAX_ARGUMENTS]) {
    switch (command->kind) {
    case COMMAND_PLAY:
        arguments[0] = &command->play.deck_index;
        arguments[1] = &command->play.cell.x;
        arguments[2] = &command->play.cell.y;
        return 3;
    case COMMAND_PUT:
        arguments[0] = &command->put.card;
        arguments[1] = &command->put.cell.x;
        arguments[2] = &command->put.cell.y;
        return 3;
    case COMMAND_PICK:
        arguments[0] = &command->pick.round;
        arguments[1] = &command->pick.choice;
        return 2;
    case COMMAND_EMOTE:
        arguments[0] = &command->emote;
        return 1;
    case COMMAND_MARK:
        arguments[0] = &command->mark.x;
        arguments[1] = &command->mark.y;
        return 2;
    case COMMAND_FORFEIT:
    case COMMAND_SURRENDER:
    case COMMAND_ELIXIR:
    case COMMAND_CLEAR:
    case COMMAND_ABILITY:
        break;
    }
    return 0;
}

bool commands_equal(const Command *a, const Command *b) {
    if (a->kind != b->kind || a->seat != b->seat) {
        return false;
    }
    Command copies[2] = {*a, *b};
    int32_t *first[MAX_ARGUMENTS];
    int32_t *second[MAX_ARGUMENTS];
    const int32_t count =
        min_i32(find_arguments(&copies[0], first), find_arguments(&copies[1], second));
    for (int32_t i = 0; i < count; i++) {
        if (*first[i] != *second[i]) {
            return false;
        }
    }
    return true;
}

void command_write(ByteWriter *writer, const Command *command) {
    Command copy = *command;
    int32_t *arguments[MAX_ARGUMENTS];
    const int32_t count = find_arguments(&copy, arguments);
    write_u8(writer, (uint8_t)((uint32_t)copy.kind << 4U | ((uint32_t)copy.seat & 15U)));
    for (int32_t i = 0; i < count; i++) {
        write_signed(writer, *arguments[i]);
    }
}

bool command_read(ByteReader *reader, Command *command) {
    const uint8_t head = read_u8(reader);
    if (head / 16 >= COMMAND_KIND_COUNT || head % 16 >= MAX_SEATS) {
        reader->failed = true;
        return false;
    }
    *command = (Command){.kind = (CommandKind)(head / 16), .seat = head % 16};
    int32_t *arguments[MAX_ARGUMENTS];
    const int32_t count = find_arguments(command, arguments);
    for (int32_t i = 0; i < count; i++) {
        *arguments[i] = read_signed(reader);
    }
    return !reader->failed;
}
