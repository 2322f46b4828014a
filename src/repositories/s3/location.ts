import type { Config } from '../../config.ts';

export interface BucketLocation {
  /** The bucket's own URL, with no slash at the end. */
  url: string;
  /** Empty, or ends with a slash. */
  prefix: string;
  region: string;
  credentials: { accessKeyId: string; secretAccessKey: string; sessionToken?: string };
}

/** Undefined if contents are kept on the disk. */
export function bucketLocation(config: Config): BucketLocation | undefined {
  if (!config.STORAGE_URL) return undefined;
  const [bucket = '', ...folders] = config.STORAGE_URL.slice('s3://'.length).split('/').filter(Boolean);
  const region = config.AWS_REGION ?? config.AWS_DEFAULT_REGION ?? 'us-east-1';
  const endpoint = (config.AWS_ENDPOINT_URL_S3 ?? config.AWS_ENDPOINT_URL)?.replace(/\/+$/, '');
  const amazon = `s3.${region}.amazonaws.com`;
  // Amazon's certificate does not cover a bucket's host name if that has a dot in it.
  const atAmazon = bucket.includes('.') ? `https://${amazon}/${bucket}` : `https://${bucket}.${amazon}`;
  return {
    url: endpoint ? `${endpoint}/${bucket}` : atAmazon,
    prefix: folders.map((folder) => `${folder}/`).join(''),
    region,
    credentials: {
      accessKeyId: config.AWS_ACCESS_KEY_ID ?? '',
      secretAccessKey: config.AWS_SECRET_ACCESS_KEY ?? '',
      sessionToken: config.AWS_SESSION_TOKEN,
    },
  };
}
