// A dice roller for Cloudspire Tabletop. docs/hardware.md describes the protocol.
// Wire each button between its pin and ground. The built-in LED is lit while a die is awaited,
// and blinks three times when the app refuses a roll or a press.

const unsigned long BAUD = 9600;
const unsigned long STEADY_MS = 20;  // a level counts once it has held this long
const unsigned long BLINK_MS = 80;
const byte BLINKS = 3;
const byte MOST_DICE = 20;

struct Key {
  byte pin;
  const char *action;  // none for the button that rolls
  bool level, down;
  unsigned long changedAt;
};

Key keys[] = {{2, NULL}, {3, "next"}, {4, "undo"}};

byte wanted = 0;
char heard[48];
byte heardLength = 0;
bool overlong = false;
bool blinking = false;
unsigned long refusedAt = 0;

void greet() {
  Serial.println(F("HELLO tabletop-roller 1"));
}

void roll() {
  // The microsecond of a human press is the source of chance.
  randomSeed(random(0x7FFFFFFF) ^ micros());
  Serial.print(F("ROLL"));
  for (byte die = 0; die < max(wanted, 1); die++) {
    Serial.print(' ');
    Serial.print(random(1, 7));
  }
  Serial.println();
}

void obey(const char *line) {
  if (strncmp(line, "WANT ", 5) == 0) {
    int count = atoi(strrchr(line, ' ') + 1);
    wanted = constrain(count, 1, MOST_DICE);
  } else if (strcmp(line, "IDLE") == 0) {
    wanted = 0;
  } else if (strncmp(line, "REFUSED", 7) == 0) {
    blinking = true;
    refusedAt = millis();
  }
}

void light() {
  unsigned long phase = (millis() - refusedAt) / BLINK_MS;
  blinking = blinking && phase < 2 * BLINKS;
  bool inverted = blinking && phase % 2 == 0;
  digitalWrite(LED_BUILTIN, (wanted > 0) != inverted ? HIGH : LOW);
}

void listen() {
  while (Serial.available()) {
    char c = Serial.read();
    if (c == '\r' || c == '\n') {
      heard[heardLength] = '\0';
      if (!overlong) obey(heard);
      heardLength = 0;
      overlong = false;
    } else if (heardLength < sizeof heard - 1) {
      heard[heardLength++] = c;
    } else {
      overlong = true;
    }
  }
}

void scan(Key &key) {
  bool level = digitalRead(key.pin) == LOW;
  if (level != key.level) {
    key.level = level;
    key.changedAt = millis();
  }
  if (level == key.down || millis() - key.changedAt < STEADY_MS) return;
  key.down = level;
  if (!key.down) return;
  if (key.action) {
    Serial.print(F("BUTTON "));
    Serial.println(key.action);
  } else {
    roll();
  }
}

void setup() {
  for (Key &key : keys) pinMode(key.pin, INPUT_PULLUP);
  pinMode(LED_BUILTIN, OUTPUT);
  Serial.begin(BAUD);
  while (!Serial) {}  // boards with native USB wait for the host
  delay(250);         // the host distrusts a line that begins just as it opens the port
  greet();
}

void loop() {
  listen();
  light();
  for (Key &key : keys) scan(key);
}
