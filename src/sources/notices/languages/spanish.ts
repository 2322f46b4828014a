import type { Language } from './language.ts';

const ENDED =
  '(?:cubiert|cerrad|caducad|expirad|vencid|finalizad|eliminad|retirad|cancelad|desactivad|archivad|ocupad|inactiv)[oa]';
const LIVE = '(?:disponible|vigente|vacante|(?:activ|abiert|publicad|valid)[oa])';
const APPLICATIONS =
  '(?:mas |nuev[oa]s )?(?:solicitudes|candidaturas|postulaciones|inscripciones|candidatos|aplicaciones)';
const PROCESS = `(?:el |este )?(?:proceso (?:de seleccion|selectivo)|(?:plazo|periodo) (?:de|para) (?:presentacion de |presentar )?(?:presentacion|inscripcion|solicitud|postulacion|${APPLICATIONS}))`;
const OVER = `(?:ya )?(?:(?:se )?ha (?:finalizado|terminado|concluido|vencido|expirado|cerrado)|esta cerrado|finalizo|termino)`;

export const spanish: Language = {
  noun: [
    '(?:oferta|puesto|anuncio)(?: de (?:empleo|trabajo)| laboral)?|vacante|empleo|trabajo|posicion|plaza|convocatoria|aviso',
  ],
  anyNoun: ['{noun}|proceso|publicacion|busqueda'],
  job: [
    'este proceso(?: de seleccion| selectivo)',
    '(?:(?:est[ae]|es[ae]|el|la) )?{noun}(?: (?:solicitad|seleccionad)[oa]| (?:a la |al )?que [a-z ]{3,40}?)?',
  ],
  closed: [
    `(?:ya )?(?:ha sido|fue|se ha|esta|se encuentra|ha quedado) (?:ya )?${ENDED}`,
    '(?:ya )?(?:ha (?:caducado|expirado|vencido|finalizado|terminado|cerrado)|caduco|expiro|vencio|finalizo|se (?:cubrio|cerro))',
    `(?:ya no (?:esta|se encuentra|es)|no (?:esta|se encuentra) (?:ya|mas)|ha dejado de estar) ${LIVE}`,
    'ya no existe|(?:caduco|expiro|vencio|finalizo|se cerro) el {date}',
    `(?:ya no|no) (?:acepta|admite|recibe|esta (?:aceptando|recibiendo)) ${APPLICATIONS}`,
  ],
  statements: [
    '(?:ya )?(?:hemos|se ha|la empresa ha) (?:cubierto|cerrado|retirado|finalizado) (?:el proceso de seleccion de )?{job}',
    `ya no (?:esta|se encuentra) ${LIVE} {job}`,
  ],
  labels: [
    `{noun} (?:ya )?(?:${ENDED}|no vigente)`,
    `(?:${PROCESS}|proceso|plazo) (?:${OVER}|cerrado|finalizado)`,
    `ya no (?:se (?:aceptan|admiten|reciben)|aceptamos|admitimos|acepta) ${APPLICATIONS}`,
    'ya no (?:es posible|puedes?) (?:inscribir|postular|aplicar)(?:se|te)?',
    `(?:las )?${APPLICATIONS} (?:(?:ya )?(?:estan|se han|han) )?(?:cerradas|cerrado|finalizado)`,
    `estado:? ${ENDED}`,
  ],
  forJob: ['(?:para|a|en|de) {job}'],
  statuses: ['(?:cubiert|cerrad|caducad|finalizad|expirad)[oa]|fuera de plazo'],
  jobMissing: [
    '{job} no (?:encontrad[oa]|existe|(?:esta )?disponible)',
    'no (?:hemos encontrado|encontramos|se ha encontrado|se encontro) {job}',
  ],
  pageMissing: ['(?:404\\W+)?pagina no encontrada'],
  leads: [
    'lo (?:sentimos|siento|lamentamos)|lamentablemente|desafortunadamente|por desgracia|vaya|uy|disculp[ae]|atencion|aviso|pero',
    'parece que|lamentamos informar(?:te|le) (?:de )?que|gracias por (?:tu|su) interes',
  ],
  fillers: [
    'por (?:la empresa|el anunciante)|en (?:nuestra|esta) web|(?:desde )?el {date}|hace \\w+ \\w+|en [\\w.]+$',
    `para ${APPLICATIONS}`,
  ],
  conjunctions: ['y|o|pero|porque'],
  conditions: ['si|cuando|hasta|una vez|en cuanto|mientras|antes|despues|en caso|sera|otr[oa]|salvo|solo|anterior'],
  caveats: [
    'estamos contratando|temporalmente|(?:en|por) mantenimiento|mas tarde|reabiert[oa]|ampliad[oa]|en (?:tu|su) (?:pais|region|idioma)',
  ],
  sequels: ['gracias|agradecemos|suerte|otr[oa]s|similares|archiv\\w*|ya no|sigue(?:nos)|consulta\\w*|descubre'],
  listTitles: ['trabaja con|unete'],
  factTitles: ['detalles?(?: del? {job})?|resumen'],
  otherJobs: [
    '(?:ofertas|empleos|puestos|vacantes|trabajos)(?: de (?:empleo|trabajo))? (?:similares|recientes|(?:relacionad|recomendad|cerrad)[oa]s)',
    '(?:otr[oa]s|mas|ultimas) (?:ofertas|empleos|puestos|vacantes)|(?:pueden?|podrian?) interesar',
  ],
  navigation: ['ofertas|empleos|puestos|vacantes|volver|inicio|buscar|buscador|tod[oa]s|aqui'],
  apply: ['inscrib\\w+|postul(?:ar|a)(?:me|te|se)?|aplicar?|solicitar|enviar (?:\\w+ )?(?:candidatura|solicitud|cv)'],
  cv: ['cv|curriculum'],
  statusField: ['estado'],
  negatives: ['no|todavia no|aun no'],
};
