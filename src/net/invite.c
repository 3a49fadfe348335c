#include "net/invite.h"

#include <assert.h>
#include <sodium.h>
#include <string.h>

#include "base/text.h"
#include "base/utf8.h"

enum {
    SYMBOL_BITS = 5,
    SYMBOLS = 1 << SYMBOL_BITS,
    NO_SYMBOL = SYMBOLS, // the letter U
    CODE_LENGTH = 25,
    GROUP_LENGTH = 5,

    // A digit, since few names of computers begin with one.
    VERSION = 2,
    LAST_VERSION = 9,

    IP_BITS = 32,
    PORT_BITS = 16,
    ROOM_BITS = 12,
    CHECK_BITS = 15,

    // A code, read as one number, is a multiple of this prime. No wrong symbol and no swap of two
    // leaves it one.
    CHECK_PRIME = 32749,

    FIRST_WIDE = 0xFF01, // East Asian keyboards type ASCII again from here
};

static_assert(SYMBOL_BITS + IP_BITS + PORT_BITS + ROOM_BITS + INVITE_SECRET_BITS + CHECK_BITS ==
                  CODE_LENGTH * SYMBOL_BITS,
              "the fields fill the code");
static_assert(MAX_INVITE_ROOM == (1 << ROOM_BITS) - 1, "every room has a code");

static const char alphabet[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

typedef struct {
    uint8_t symbols[CODE_LENGTH];
} Code;

InviteSecret invite_secret_of(const KeyPair *room) {
    uint8_t derived[crypto_kdf_BYTES_MIN];
    crypto_kdf_derive_from_key(derived, sizeof derived, 1, "glyphinv", room->secret_key.bytes);
    ByteReader reader = reader_over(derived, sizeof derived);
    return (InviteSecret){1 + read_u64(&reader) % ((UINT64_C(1) << INVITE_SECRET_BITS) - 1)};
}

static void put_bits(Code *code, uint32_t *at, uint64_t value, uint32_t count) {
    for (; count-- > 0; ++*at) {
        const uint32_t shift = SYMBOL_BITS - 1 - *at % SYMBOL_BITS;
        code->symbols[*at / SYMBOL_BITS] |= (uint8_t)((value >> count & 1U) << shift);
    }
}

static uint64_t take_bits(const Code *code, uint32_t *at, uint32_t count) {
    uint64_t value = 0;
    for (; count-- > 0; ++*at) {
        const uint32_t shift = SYMBOL_BITS - 1 - *at % SYMBOL_BITS;
        value = value << 1U | ((uint32_t)code->symbols[*at / SYMBOL_BITS] >> shift & 1U);
    }
    return value;
}

static uint32_t remainder_of(const Code *code) {
    uint32_t remainder = 0;
    for (int32_t i = 0; i < CODE_LENGTH; i++) {
        remainder = (remainder * SYMBOLS + code->symbols[i]) % CHECK_PRIME;
    }
    return remainder;
}

InviteCode invite_code(const Invite *invite) {
    assert(invite->room <= MAX_INVITE_ROOM);
    Code code = {{VERSION}};
    uint32_t at = SYMBOL_BITS;
    put_bits(&code, &at, invite->address.ip, IP_BITS);
    put_bits(&code, &at, invite->address.port, PORT_BITS);
    put_bits(&code, &at, invite->room, ROOM_BITS);
    put_bits(&code, &at, invite->secret.bits, INVITE_SECRET_BITS);
    put_bits(&code, &at, (CHECK_PRIME - remainder_of(&code)) % CHECK_PRIME, CHECK_BITS);
    InviteCode out = {{0}};
    memset(out.text, '-', sizeof out.text - 1);
    for (int32_t i = 0; i < CODE_LENGTH; i++) {
        out.text[i + i / GROUP_LENGTH] = alphabet[code.symbols[i]];
    }
    return out;
}

static bool is_sound(const Code *code) {
    return remainder_of(code) == 0 && memchr(code->symbols, NO_SYMBOL, CODE_LENGTH) == NULL;
}

static bool decode(const Code *code, Invite *invite) {
    if (code->symbols[0] != VERSION || !is_sound(code)) {
        return false;
    }
    uint32_t at = SYMBOL_BITS;
    invite->address.ip = (uint32_t)take_bits(code, &at, IP_BITS);
    invite->address.port = (uint16_t)take_bits(code, &at, PORT_BITS);
    invite->room = (uint16_t)take_bits(code, &at, ROOM_BITS);
    invite->secret.bits = take_bits(code, &at, INVITE_SECRET_BITS);
    return ip_is_one_machine(invite->address.ip) && invite->address.port != 0;
}

// A text's letters and digits, and what stood before each.
typedef enum {
    SEPARATOR_NONE,
    SEPARATOR_DASH,
    SEPARATOR_OTHER,
} Separator;

typedef struct {
    uint8_t symbols[INVITE_SEARCHED];
    uint8_t separators[INVITE_SEARCHED + 1];
    int32_t count;
} TypedSymbols;

static bool symbol_of(uint32_t character, uint8_t *symbol) {
    if (character >= FIRST_WIDE && character <= FIRST_WIDE + '~' - '!') {
        character -= FIRST_WIDE - '!';
    }
    const char letter = text_upper((char)(character <= '~' ? character : ' '));
    const char *found = strchr(alphabet, letter);
    if (found != NULL) {
        *symbol = (uint8_t)(found - alphabet);
    } else if (letter == 'U') {
        *symbol = NO_SYMBOL;
    } else {
        *symbol = letter == 'O' ? 0 : 1;
    }
    return found != NULL || (letter >= 'A' && letter <= 'Z');
}

static void read_letters(const char *text, TypedSymbols *letters) {
    Separator separator = SEPARATOR_OTHER;
    letters->count = 0;
    while (*text != '\0' && letters->count < INVITE_SEARCHED) {
        const uint32_t character = utf8_next(&text);
        if (symbol_of(character, &letters->symbols[letters->count])) {
            letters->separators[letters->count++] = (uint8_t)separator;
            separator = SEPARATOR_NONE;
        } else {
            separator =
                character == '-' && separator == SEPARATOR_NONE ? SEPARATOR_DASH : SEPARATOR_OTHER;
        }
    }
    letters->separators[letters->count] = SEPARATOR_OTHER;
}

static bool are_whole_words(const TypedSymbols *letters, int32_t start, int32_t length) {
    return start + length <= letters->count && letters->separators[start] != SEPARATOR_NONE &&
           letters->separators[start + length] != SEPARATOR_NONE;
}

static bool take_code(const TypedSymbols *letters, int32_t start, Code *code) {
    if (!are_whole_words(letters, start, CODE_LENGTH)) {
        return false;
    }
    memcpy(code->symbols, letters->symbols + start, CODE_LENGTH);
    return true;
}

static bool is_mended_at(Code code, size_t place) {
    Invite invite;
    for (int32_t symbol = 0; symbol < SYMBOLS; symbol++) {
        code.symbols[place] = (uint8_t)symbol;
        if (decode(&code, &invite)) {
            return true;
        }
    }
    return false;
}

static bool is_mended_by_swap(const Code *code, size_t place) {
    Invite invite;
    for (size_t other = 0; other < place; other++) {
        Code swapped = *code;
        swapped.symbols[place] = code->symbols[other];
        swapped.symbols[other] = code->symbols[place];
        if (decode(&swapped, &invite)) {
            return true;
        }
    }
    return false;
}

// A wrong, a swapped, a missing or an extra symbol.
static bool is_one_slip_away(const TypedSymbols *letters, int32_t start) {
    const uint8_t *typed = letters->symbols + start;
    Code code = {{0}};
    Invite invite;
    for (size_t place = 0; place < CODE_LENGTH && take_code(letters, start, &code); place++) {
        if (is_mended_at(code, place) || is_mended_by_swap(&code, place)) {
            return true;
        }
    }
    for (size_t place = 0; place < CODE_LENGTH && are_whole_words(letters, start, CODE_LENGTH - 1);
         place++) {
        memcpy(code.symbols, typed, place);
        memcpy(code.symbols + place + 1, typed + place, CODE_LENGTH - 1 - place);
        if (is_mended_at(code, place)) {
            return true;
        }
    }
    for (size_t place = 0; place <= CODE_LENGTH && are_whole_words(letters, start, CODE_LENGTH + 1);
         place++) {
        memcpy(code.symbols, typed, place);
        memcpy(code.symbols + place, typed + place + 1, CODE_LENGTH - place);
        if (decode(&code, &invite)) {
            return true;
        }
    }
    return false;
}

// Several slips, or a paste that was cut short: the version, in three groups of five or more.
static bool is_grouped_as_a_code(const TypedSymbols *letters, int32_t start) {
    int32_t groups = 0;
    int32_t group_start = start;
    if (letters->symbols[start] != VERSION || letters->separators[start] != SEPARATOR_OTHER) {
        return false;
    }
    for (int32_t i = start + 1; letters->separators[i - 1] != SEPARATOR_OTHER || i == start + 1;
         i++) {
        if (letters->separators[i] != SEPARATOR_NONE) {
            groups += i - group_start == GROUP_LENGTH ? 1 : 0;
            group_start = i;
        }
    }
    return groups >= 3;
}

// A name with a domain or a port, unless that mark stands among a code's own dashes.
static bool is_surely_an_address(const char *text) {
    TypedAddress typed;
    const char *mark = strpbrk(text, ".:");
    bool dashed = strlen(text) >= sizeof(InviteCode) - 1 && strlen(text) <= sizeof(InviteCode);
    for (size_t i = GROUP_LENGTH; dashed && i < CODE_LENGTH; i += GROUP_LENGTH + 1) {
        dashed = text[i] == '-' || text[i + 1] == '-';
    }
    return mark != NULL && !dashed && address_parse(text, DEFAULT_PORT, &typed, NULL);
}

InviteSearch invite_find(const char *text, Invite *invite, Error *error) {
    TypedSymbols letters;
    Code code;
    read_letters(text, &letters);
    for (int32_t start = 0; start < letters.count; start++) {
        if (take_code(&letters, start, &code) && decode(&code, invite)) {
            return INVITE_FOUND;
        }
    }
    *invite = (Invite){0};
    if (is_surely_an_address(text)) {
        return INVITE_ABSENT;
    }
    for (int32_t start = 0; start < letters.count; start++) {
        if (take_code(&letters, start, &code) && code.symbols[0] > VERSION &&
            code.symbols[0] <= LAST_VERSION && is_sound(&code)) {
            error_set(error, "this invite code is mistyped, or from a newer version of the game");
            return INVITE_MISTYPED;
        }
        if (is_grouped_as_a_code(&letters, start) || is_one_slip_away(&letters, start)) {
            error_set(error, "this invite code is mistyped; check its 25 characters, or copy and "
                             "paste it");
            return INVITE_MISTYPED;
        }
    }
    return INVITE_ABSENT;
}
