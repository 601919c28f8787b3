/* A PKCS#11 module that puts the rules of Yubico's ykcs11 in front of SoftHSM, and logs its logins.
 * YUBIKEY_FLAGS adds token flags; with YUBIKEY_REFUSE it refuses the PIN that goes with a signature.
 * With YUBIKEY_2_2 it takes only the attributes that version 2.2 takes for a new key. */
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef unsigned long ulong;
typedef struct { ulong type; void *value; ulong length; } Attribute;
typedef struct { char version[2]; void *functions[68]; } List;
enum { TOKEN_INFO = 6, LOGIN = 18, CREATE = 20, DESTROY = 22, GET = 24, GENERATE = 59 };
enum { ATTRIBUTE_TYPE_INVALID = 0x12, PIN_INCORRECT = 0xa0, USER_TYPE_INVALID = 0x103, TOUCH = 0xd9554201 };

static List *inner, outer;
static int isOfficer;
#define INNER_CALL(index, ...) ((ulong (*)())inner->functions[index])(__VA_ARGS__)

static void note(const char *what, ulong value) {
  FILE *log = fopen(LOG, "a");
  fprintf(log, "%s %lu\n", what, value);
  fclose(log);
}

static ulong tokenInfo(ulong slot, char *info) {
  ulong status = INNER_CALL(TOKEN_INFO, slot, info);
  memcpy(info, "YubiKey PIV #1234567            ", 32);
  if (getenv("YUBIKEY_FLAGS")) *(ulong *)(info + 96) |= strtoul(getenv("YUBIKEY_FLAGS"), 0, 0);
  return status;
}

static ulong login(ulong session, ulong user, char *secret, ulong length) {
  note("login", user);
  if (strlen(secret) != length) return PIN_INCORRECT;
  if (user == 2 && getenv("YUBIKEY_REFUSE")) return PIN_INCORRECT;
  if (user != 0) return INNER_CALL(LOGIN, session, user, secret, length);
  if (!strcmp(secret, PIN)) return 0x102; /* The PIN does not protect the management key. */
  if (strcmp(secret, MANAGEMENT_KEY)) return PIN_INCORRECT;
  isOfficer = 1;
  return INNER_CALL(LOGIN, session, 1UL, PIN, strlen(PIN));
}

static ulong create(ulong session, Attribute *all, ulong count, ulong *object) {
  return isOfficer ? INNER_CALL(CREATE, session, all, count, object) : USER_TYPE_INVALID;
}

/* The real one would drop the slot's key from view along with its certificate. */
static ulong destroy(ulong session, ulong object) {
  note("destroy", 0);
  return INNER_CALL(DESTROY, session, object);
}

static ulong get(ulong session, ulong object, Attribute *one, ulong count) {
  if (one->type != TOUCH) return INNER_CALL(GET, session, object, one, count);
  if (one->value) *(char *)one->value = 3;
  one->length = 1;
  return 0;
}

/* Class, token, private, label, key type, id and derive; then those of one half of the pair. */
static const ulong knownForPublic[] = {0, 1, 2, 3, 0x100, 0x102, 0x10c, 0x104, 0x106, 0x10a, 0x121, 0x122, 0x180, -1};
static const ulong knownForPrivate[] = {0, 1, 2, 3, 0x100, 0x102, 0x10c, 0x103, 0x105, 0x107, 0x108, -1};

static int hasOnly(const ulong *known, Attribute *all, ulong count) {
  for (Attribute *one = all; one < all + count; one++) {
    const ulong *type = known;
    while (*type != (ulong)-1 && *type != one->type) type++;
    if (*type != one->type) return 0;
  }
  return 1;
}

/* As in slot 9c, the new key wants the PIN with every signature. */
static ulong generate(ulong session, void *mechanism, Attribute *public, ulong publicCount,
                      Attribute *private, ulong privateCount, ulong *publicKey, ulong *privateKey) {
  if (!isOfficer) return USER_TYPE_INVALID;
  if (getenv("YUBIKEY_2_2") && !(hasOnly(knownForPublic, public, publicCount) &&
                                 hasOnly(knownForPrivate, private, privateCount)))
    return ATTRIBUTE_TYPE_INVALID;
  char yes = 1;
  Attribute kept[32] = {{0x202, &yes, 1}};
  ulong count = 1;
  for (Attribute *one = private; one < private + privateCount; one++) {
    if (one->type == 0x102) note("generate", *(char *)one->value);
    if (one->type == TOUCH) note("touch", *(char *)one->value);
    else kept[count++] = *one;
  }
  return INNER_CALL(GENERATE, session, mechanism, public, publicCount, kept, count, publicKey, privateKey);
}

ulong C_GetFunctionList(List **list) {
  ((ulong (*)(List **))dlsym(dlopen(INNER, RTLD_NOW), "C_GetFunctionList"))(&inner);
  outer = *inner;
  outer.functions[TOKEN_INFO] = tokenInfo;
  outer.functions[LOGIN] = login;
  outer.functions[CREATE] = create;
  outer.functions[DESTROY] = destroy;
  outer.functions[GET] = get;
  outer.functions[GENERATE] = generate;
  *list = &outer;
  return 0;
}
