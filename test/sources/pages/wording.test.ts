import { expect, test } from 'vitest';
import { LANGUAGES } from '../../../src/sources/pages/notices/languages.ts';
import { invitesToApply, wordingOf } from '../../../src/sources/pages/notices/wording.ts';

/** For each language: an Apply button, a sentence of an open job that has a notice's words, and notices. */
const EXAMPLES = {
  english: [
    'Apply now',
    'Open until the position is filled.',
    'We’re sorry… the job you are trying to apply for has been filled.',
    'No longer accepting applications',
    'This job has expired, but we have other roles.',
  ],
  german: [
    'Jetzt bewerben',
    'Die Anzeige läuft, bis die Stelle besetzt ist.',
    'Leider ist diese Stellenanzeige nicht mehr verfügbar.',
    'Die Bewerbungsfrist ist abgelaufen.',
  ],
  french: [
    'Postuler',
    'Clôture des candidatures',
    'Cette offre d’emploi n’est plus disponible.',
    'Désolé, ce poste a été pourvu !',
    'Cette offre a expiré',
  ],
  spanish: [
    'Inscríbete',
    'Abierta hasta que la vacante se ha cubierto.',
    '¡Lo sentimos! La vacante ha sido cubierta.',
    'Ya no se aceptan solicitudes',
  ],
  dutch: [
    'Solliciteer direct',
    'We sluiten zodra de vacature is vervuld.',
    'Deze vacature is inmiddels vervuld.',
    'Deze vacature is niet meer beschikbaar',
  ],
  portuguese: [
    'Candidatar-se',
    'Aberta até que a vaga seja preenchida.',
    'As inscrições para esta vaga foram encerradas.',
    'Esta vaga não está mais disponível',
  ],
  italian: [
    'Candidati ora',
    'La posizione sarà chiusa a marzo.',
    'Questa offerta di lavoro non è più disponibile.',
    'Annuncio scaduto',
  ],
  polish: [
    'Aplikuj teraz',
    'Rekrutacja zostanie zakończona w marcu.',
    'Ta oferta pracy jest już nieaktualna.',
    'Ogłoszenie wygasło',
  ],
  czech: [
    'Mám zájem',
    'Nabídka platí, dokud nebude pozice obsazena.',
    'Tato pozice je již obsazena.',
    'Tato nabídka už není aktivní',
  ],
  swedish: [
    'Ansök nu',
    'Tjänsten tillsätts enligt överenskommelse.',
    'Tjänsten är tillsatt.',
    'Ansökningstiden har gått ut',
  ],
  danish: [
    'Søg stillingen',
    'Stillingen ønskes besat snarest.',
    'Stillingen er desværre besat.',
    'Jobopslaget er udløbet',
  ],
  norwegian: [
    'Søk på stillingen',
    'Vi vurderer søkere inntil stillingen er besatt.',
    'Søknadsfristen har gått ut.',
    'Denne annonsen er ikke lenger aktiv',
  ],
  turkish: [
    'Hemen Başvur',
    'Pozisyon dolana kadar başvurular açık.',
    'Bu ilan yayından kaldırılmıştır.',
    'BU İLAN ARTIK BAŞVURU KABUL ETMİYOR',
  ],
  russian: [
    'Откликнуться',
    'Вакансия будет закрыта в марте.',
    'Вакансия перенесена в архив.',
    'К сожалению, эта вакансия уже закрыта',
  ],
  ukrainian: [
    'Відгукнутися',
    'Вакансія буде закрита у березні.',
    'На жаль, ця вакансія вже неактуальна.',
    'Вакансія закрита',
  ],
  japanese: ['応募する', '採用が決まり次第、募集を終了します。', 'この求人の掲載は終了しました。', '募集終了'],
  chinese: ['立即申请', '如果职位已关闭，我们会通知您。', '抱歉，该职位已下线。', '此職缺已關閉'],
  korean: ['지원하기', '채용 시 조기 마감될 수 있습니다.', '마감된 채용공고입니다.', '해당 공고는 마감되었습니다'],
};

test('every language has its examples', () => {
  expect(Object.keys(EXAMPLES)).toEqual(Object.keys(LANGUAGES));
});

test.each(Object.entries(EXAMPLES))('%s is understood', (_, [apply, open, ...notices]) => {
  expect([invitesToApply(apply), wordingOf(apply)]).toEqual([true, undefined]);
  expect(wordingOf(open)).toBeUndefined();
  expect(notices.map((notice) => wordingOf(notice))).toEqual(notices.map(() => 'notice'));
});

test('a sentence with any word that could change its meaning is no notice', () => {
  const sentences = [
    'If this job is no longer available, please let us know.',
    'This job is no longer available? Tell us.',
    'This role is closed-loop control from end to end.',
    'This position is closed to recruitment agencies.',
    'This position is filled on a fixed-term basis.',
    'This position is not filled.',
    'Position to be filled',
    'This job is no longer available. Please try again later.',
    'This position was closed, but we have reopened it.',
    'This role is no longer open to remote candidates.',
    'We are no longer accepting applications by post.',
    'Our hardship fund is no longer accepting applications.',
    'Applications closed: 15 March 2027',
    'Position filled: No',
    'Your session has expired.',
    '“This job has expired”',
    'Job seekers know the feeling. This job has expired. We want to end that.',
    'Die Stelle ist ab sofort zu besetzen.',
    'Le poste est pourvu en CDI.',
    'L’offre expire le 3 mars',
    'El puesto está cubierto por el convenio colectivo.',
    '掲載終了日',
  ];
  expect(sentences.filter((sentence) => wordingOf(sentence) === 'notice')).toEqual([]);
});
