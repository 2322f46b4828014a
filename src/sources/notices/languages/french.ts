import type { Language } from './language.ts';

const ADVERBS = '(?:(?:malheureusement|deja|desormais|maintenant|helas|a present) )*';
const ENDED = '(?:(?:pourvu|expire|cloture|ferme|retire|supprime|archive|desactive|depublie|termine|annule)e?|close?)';
const LIVE =
  "(?:disponible|acti(?:f|ve)|en ligne|d'actualite|a pourvoir|valide|valable|accessible|vacante?|ouverte?|(?:publie|diffuse|propose)e?)";
const OVER = '(?:(?:termine|cloture|ferme|depasse|passe|expire)e?s?|close?s?)';
const PROCESS =
  '(?:les candidatures|[lc]e (?:processus de )?recrutement|la (?:date limite|periode) de (?:depot des )?candidatures?)';

export const french: Language = {
  noun: ["(?:offre|annonce)(?: d'emploi| de stage)?|poste|emploi|opportunite|mission|job|appel a candidatures?"],
  anyNoun: ['{noun}|stage|recrutement|contrat'],
  job: [
    "(?:(?:cette|cet|ce|le|la) |l')?{noun}(?: (?:demande|recherche)e?| (?:que|a laquelle|auquel|pour lequel) (?:vous|tu) [a-z' ]{3,40}?)?",
  ],
  closed: [
    `(?:est ${ADVERBS}|a ${ADVERBS}ete |vient d'etre )${ENDED}`,
    `a ${ADVERBS}(?:expire|pris fin|trouve preneur)`,
    `(?:n'est|ne semble) ${ADVERBS}plus ${LIVE}`,
    `a (?:ete )?${ENDED} le {date}`,
    `n'existe ${ADVERBS}plus`,
    `(?:n'accepte|ne recoit) ${ADVERBS}plus (?:de|les) (?:nouvelles )?candidatures?`,
  ],
  statements: [
    'nous ne recrutons plus (?:pour|sur) {job}',
    `(?:nous avons|(?:le recruteur|l'employeur|l'entreprise|l'annonceur) a) ${ADVERBS}(?:pourvu|cloture|retire) {job}`,
  ],
  labels: [
    `{noun} ${ADVERBS}(?:${ENDED}|plus disponible)`,
    `${PROCESS} (?:est|sont|a ete|ont ete) ${ADVERBS}${OVER}`,
    `(?:candidatures?|recrutement) ${OVER}`,
    `les candidatures ne sont ${ADVERBS}plus (?:acceptees|ouvertes|possibles)`,
    `(?:nous n'acceptons|nous ne recevons|(?:le recruteur |l'employeur |l'entreprise )?n'accepte) ${ADVERBS}plus (?:de|les) (?:nouvelles )?candidatures?`,
    `(?:il n'est ${ADVERBS}plus possible de|vous ne pouvez ${ADVERBS}plus) (?:postuler|candidater)`,
    `statut ?:? ${ENDED}`,
  ],
  forJob: ['(?:pour|a|sur|de) {job}'],
  statuses: ['(?:pourvu|expire|cloture)e?'],
  jobMissing: [
    "{job} (?:(?:est )?(?:introuvable|indisponible)|non (?:trouvee?|disponible)|n'existe pas|n'est pas disponible)",
  ],
  pageMissing: ['(?:404\\W+)?page (?:introuvable|non trouvee)'],
  leads: [
    '(?:nous sommes )?(?:desole|navre)e?s?|malheureusement|helas|oups|dommage|trop tard|attention|information|mais',
    'il semble(?:rait)? que|merci (?:de|pour) (?:votre|ton) interet',
  ],
  fillers: [
    "aux candidatures|sur (?:notre|ce) site|par (?:le recruteur|l'employeur|l'entreprise)|depuis (?:son ouverture )?le {date}|sur [\\w.]+$",
  ],
  conjunctions: ['et|ou|mais|car'],
  conditions: [
    'si|quand|lorsqu\\w*|des qu\\w*|une fois|jusqu\\w*|tant qu\\w*|avant|apres|sera|soit|autre|sauf|precedente?',
  ],
  caveats: [
    'cherchons (?:encore|toujours)|temporairement|momentanement|reessayer|rouverte?s?|prolongee?|dans votre (?:pays|region|langue)',
  ],
  sequels: ['merci|remercions|autres|similaires|spontanee|archiv\\w*|ne \\w+ plus|suivez|consulte[rz]|decouvr\\w+'],
  listTitles: ['rejoi\\w+|recrutons|recrutement'],
  factTitles: ["details?(?: du poste| de l'offre)?|en bref"],
  otherJobs: [
    "(?:offres|emplois|postes|annonces)(?: d'emploi)? (?:similaires|recente?s|recommandee?s|associee?s|pourvue?s|expiree?s)",
    '(?:autres|dernieres) (?:offres|emplois|postes|annonces)|(?:pourraient|peuvent|pourrait) (?:aussi |egalement )?vous interesser',
  ],
  navigation: ['offres|emplois|postes|annonces|carrieres?|retour|accueil|recherche|toutes|tous|ici'],
  apply: ['postule[rz]?|candidate[rz]|(?:envoyer|deposer) (?:ma|votre|une) candidature|^candidature$'],
  cv: ['cv|dossier'],
  statusField: ['statut'],
  negatives: ['non|pas encore'],
};
