import type { Language } from './language.ts';

const ADVERBS =
  '(?:(?:leider|bereits|schon|inzwischen|mittlerweile|zwischenzeitlich|in der zwischenzeit|vom (?:arbeitgeber|unternehmen|anbieter|inserenten)|auf [\\w.]+|bedauerlicherweise|endgultig|nun|jetzt|erfolgreich|entweder) )*';
const ENDED =
  '(?:besetzt|vergeben|abgelaufen|geschlossen|beendet|deaktiviert|archiviert|entfernt|geloscht|zuruckgezogen|offline|inaktiv)';
const LIVE =
  '(?:verfugbar|aktiv|aktuell|online|offen|vakant|ausgeschrieben|gultig|vorhanden|veroffentlicht|abrufbar|frei|zu besetzen)';
const NO_LONGER = 'nicht (?:mehr|langer)';
const PERIOD =
  '(?:die(?:se[rs]?)? |der |das )?(?:bewerbungs(?:frist|phase|zeitraum|verfahren|prozess)|(?:auswahl|besetzungs)(?:verfahren|prozess))';
const OVER = '(?:abgelaufen|beendet|abgeschlossen|verstrichen|vorbei|geschlossen)';
const NO_APPLICATIONS = 'keine (?:weiteren |neuen )?bewerbungen(?: mehr)?';

export const german: Language = {
  noun: [
    'stelle|stellen(?:anzeige|angebot|ausschreibung|inserat)|job(?:angebot|anzeige)?|position|vakanz|ausschreibung|anzeige|inserat|angebot|eintrag',
  ],
  anyNoun: ['{noun}|ausbildung(?:splatz)?|praktikum(?:splatz)?|projekt'],
  job: [
    '(?:(?:diese[rsn]?|die|der|das|den) )?(?:von (?:ihnen|dir) )?(?:(?:gesuchte|gewunschte|aufgerufene|ausgewahlte|gewahlte|angeforderte|ausgeschriebene)n? )?{noun}(?:, (?:die|der|das|den|nach de[rm]|auf die|fur die) (?:sie|du) [a-z ]{3,40},)?',
  ],
  closed: [
    `(?:ist|wurde) ${ADVERBS}${ENDED}(?: worden)?`,
    `(?:ist|wird) ${ADVERBS}${NO_LONGER} (?:${LIVE}|angeboten)`,
    `(?:ist|wurde) (?:am|seit(?: dem)?) \\d[\\d.]+ (?:abgelaufen|geschlossen|deaktiviert)`,
    `steht ${ADVERBS}${NO_LONGER} zur verfugung`,
    `(?:existiert|gibt es) ${ADVERBS}${NO_LONGER}`,
    `(?:haben wir ${ADVERBS}(?:besetzt|vergeben)|konnte ${ADVERBS}besetzt werden|konnten wir ${ADVERBS}besetzen)`,
    `nimmt ${ADVERBS}${NO_APPLICATIONS} (?:an|entgegen)`,
  ],
  statements: [
    // After a lead such as "leider", the verb comes first.
    `(?:ist|wurde) {job} ${ADVERBS}(?:${ENDED}(?: worden)?|${NO_LONGER} ${LIVE})`,
    `steht {job} ${ADVERBS}${NO_LONGER} zur verfugung`,
    `(?:existiert|gibt es) {job} ${ADVERBS}${NO_LONGER}`,
    `(?:wir haben|haben wir) {job} ${ADVERBS}(?:besetzt|vergeben)`,
    `(?:wir konnten|konnten wir) {job} ${ADVERBS}besetzen`,
  ],
  labels: [
    `{noun} ${ADVERBS}(?:${ENDED}|${NO_LONGER} ${LIVE})`,
    `(?:ist )?${PERIOD} (?:(?:ist |wurde )?${ADVERBS}(?:(?:am|seit(?: dem)?) \\d[\\d.]+ )?${OVER}|endete am {date})`,
    `(?:ist |sind )?(?:eine )?bewerbung(?:en)? (?:ist |sind )?${ADVERBS}${NO_LONGER} moglich`,
    `(?:es )?(?:(?:werden|sind|konnen) )?${ADVERBS}${NO_APPLICATIONS} (?:angenommen|entgegengenommen|berucksichtigt|moglich)(?: werden)?`,
    `(?:wir nehmen|nehmen wir) ${ADVERBS}${NO_APPLICATIONS} (?:an|entgegen)`,
    `(?:sie konnen|konnen sie|du kannst|kannst du) (?:sich|dich) ${ADVERBS}${NO_LONGER} bewerben`,
    `wir sind fundig geworden|wir haben ${ADVERBS}jemanden gefunden`,
    `status:? ${ENDED}`,
  ],
  forJob: ['(?:fur|auf|zu) {job}|diese[rs] {noun}'],
  statuses: [`(?:bereits )?besetzt|abgelaufen|${NO_LONGER} verfugbar`],
  jobMissing: [
    `{job} (?:(?:wurde |konnte )?${ADVERBS}nicht gefunden(?: werden)?|existiert ${ADVERBS}nicht|(?:ist )?${ADVERBS}nicht (?:verfugbar|veroffentlicht))`,
  ],
  pageMissing: ['(?:404\\W+)?(?:die )?seite (?:wurde )?nicht gefunden'],
  leads: [
    '(?:es )?tut uns leid|leider|schade|entschuldigung|hoppla|ups|oh nein|(?:(?:du bist|sie sind) (?:leider )?)?zu spat(?: dran)?|hinweis|achtung|fehler|aber',
    'bitte beachten sie|(?:vielen |herzlichen )?danke? fur (?:ihr|dein) interesse(?: an [^,.!]{1,50})?',
  ],
  fillers: ['(?:seit(?: dem)?|am) {date}'],
  conjunctions: ['und|oder|aber|bzw|da|weil'],
  conditions: ['wenn|falls|sobald|solange|sofern|bis|bevor|nachdem|ob|sollte|wird|bisher|zuletzt|andere|nur|ausser'],
  caveats: [
    'stelle ist (?:noch )?(?:frei|offen)|vorubergehend|wartungsarbeiten|spater (?:erneut|noch)|wieder (?:offen|ausgeschrieben|verfugbar)|verlangert|in ihre[mr] (?:land|region|sprache)',
  ],
  sequels: [
    'dank(?:en?)?|verstandnis|erfolg|ahnliche\\w*|andere\\w*|aktuellen|initiativ\\w*|archiv\\w*|nicht mehr|keine (?:\\w+ )?bewerbungen|abzusehen|weiteren bewerbungen|folge\\w*|schau\\w*',
  ],
  listTitles: ['arbeiten bei|wir suchen'],
  factTitles: ['\\w*details?|uberblick|auf einen blick|eckdaten'],
  otherJobs: [
    '(?:ahnliche|weitere|andere|passende|empfohlene|neueste|besetzte|abgelaufene) (?:\\w+ )?(?:jobs|stellen\\w*|angebote|positionen|anzeigen)',
    'konnten? (?:sie|dich) (?:auch |ebenfalls )?interessieren|zuletzt (?:angesehen|vermittelt|besetzt)',
  ],
  navigation: [
    'stellen|stellen(?:angebote|anzeigen)n?|\\w*suche|stellenmarkt|karriere\\w*|zuruck|startseite|\\w*ubersicht|allen?|hier',
  ],
  apply: [
    'bewerben|bewirb|interessiert|interesse geweckt|(?:online-?|zur )bewerbung|bewerbung (?:absenden|senden|starten)|^(?:ihre |deine )?bewerbung$',
  ],
  cv: ['lebenslauf|\\w*unterlagen'],
  statusField: ['status'],
  negatives: ['nein|noch nicht'],
};
